<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Knight">
  <BehaviorTree ID="Knight">
    <ReactiveFallback>
      <Sleep name="lie there" msec="20000" _while="me.health &lt; 0.2"/>
      <Service name="combat" msec="250" code="rage += 0.02" _while="alert != 'idle' &amp;&amp; target.known">
        <Sequence>
          <FindPoint query="flank" into="{flank}"/>
          <MoveTo to="{flank}" within="2" pace="1.5 + rage"/>
          <Timeout msec="6000">
            <MoveTo to="{target}" within="1.5" pace="2 + rage"/>
          </Timeout>
          <Emit fact="struck" to="{target}"/>
          <Attack at="{target}"/>
          <Script code="rage := 0"/>
        </Sequence>
      </Service>
      <Sequence name="patrol">
        <FindPoint query="stroll" into="{flank}"/>
        <MoveTo to="{flank}"/>
        <Sleep msec="1000"/>
      </Sequence>
      <Sequence name="no way">
        <Emit fact="lost_the_way"/>
        <Sleep msec="5000"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
