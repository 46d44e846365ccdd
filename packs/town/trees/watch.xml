<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <KeepRunningUntilFailure>
      <ForceSuccess>
        <ReactiveFallback>
          <Sequence name="give chase" _while="alert == 'alert' &amp;&amp; target.known">
            <ForceSuccess>
              <Cooldown msec="10000">
                <Emit fact="raised_the_alarm"/>
              </Cooldown>
            </ForceSuccess>
            <ForceSuccess _skipIf="target.distance &lt; 8 || target.distance &gt; 15">
              <Sequence>
                <FindPoint query="flank" into="{flank}"/>
                <MoveTo to="{flank}" within="1" pace="2.2"/>
              </Sequence>
            </ForceSuccess>
            <SubTree ID="Arrest"/>
          </Sequence>
          <SubTree ID="Search" _while="alert != 'idle'"/>
          <Sequence name="walk the beat">
            <FindPoint query="next_door" into="{next_stop}"/>
            <MoveTo to="{next_stop}" within="2" pace="0.8"/>
            <SubTree ID="LookAround"/>
          </Sequence>
          <Sequence name="go back">
            <MoveTo to="{post}" within="3"/>
            <Sleep msec="5000"/>
          </Sequence>
        </ReactiveFallback>
      </ForceSuccess>
    </KeepRunningUntilFailure>
  </BehaviorTree>

  <BehaviorTree ID="Arrest">
    <Sequence>
      <Fallback>
        <Sequence>
          <MoveTo to="{target}" within="1.5" pace="2.2"/>
          <Emit fact="collared" to="{target}"/>
        </Sequence>
        <Face name="out of reach" to="{last_known}"/>
      </Fallback>
      <Sleep msec="3000"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Challenge">
    <ForceSuccess>
      <Cooldown msec="10000">
        <Emit fact="challenged"/>
      </Cooldown>
    </ForceSuccess>
  </BehaviorTree>

  <BehaviorTree ID="Search">
    <Sequence>
      <SubTree ID="Challenge"/>
      <ForceSuccess>
        <MoveTo to="{last_known}" within="1.5" pace="1.6"/>
      </ForceSuccess>
      <KeepRunningUntilFailure>
        <Sequence>
          <SubTree ID="LookAround"/>
          <ForceSuccess>
            <Sequence>
              <FindPoint query="hiding_place" into="{next_stop}"/>
              <MoveTo to="{next_stop}" within="1"/>
            </Sequence>
          </ForceSuccess>
        </Sequence>
      </KeepRunningUntilFailure>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="LookAround">
    <Repeat num_cycles="3">
      <Sequence>
        <Sleep msec="900"/>
        <Turn degrees="110"/>
      </Sequence>
    </Repeat>
  </BehaviorTree>
</root>
