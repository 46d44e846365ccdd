# Written by tools/train/train_orders.py, from model-written and model-labelled lines.
orders:
  weights:
    targets: |
      %C%C%T -13 %C%C%U -13 %C%C%room -12 %C%K$ -11 %C%K%ground -15 %C%K%kind -18 %C%P$ -16 %C%P%C 17 %C%T%shape -16 %C%U$ -17 %C%foe%C
      12 %C%ground$ -18 %C%ground%kind 17 %C%kind%T -13 %C%kind%kind 16 %C%opening$ 18 %C%opening%C 12 %C%side$ -13 %K%C%T -23 %K%C%U
      -15 %K%C%foe -13 %K%C%opening 12 %K%C%room -27 %K%K$ -16 %K%K%C -21 %K%K%T -15 %K%K%kind -12 %K%T%C -15 %K%T%K -13 %K%T%T -19
      %K%U$ -14 %K%ground%C -16 %K%ground%K 18 %K%kind%T -19 %K%kind%foe 14 %K%kind%kind 19 %K%object$ -22 %K%opening$ 15 %K%room$ -12
      %K%room%kind 15 %K%shape%kind 20 %K%side%C -14 %P -16 %P%K$ -13 %P%T%C 18 %P%T%foe -17 %P%T%kind 16 %T%K%C -12 %T%K%kind -14
      %T%K%room 12 %T%T$ -23 %T%T%K -19 %T%T%opening -17 %T%T%room -14 %T%foe$ 12 %T%foe%kind 13 %T%ground%T -30 %T%ground%ground 14
      %T%ground%opening 21 %T%ground%side 17 %T%kind%foe 16 %T%kind%object 23 %T%kind%room 16 %T%object$ 14 %T%room%C 16 %T%room%K 16
      %T%room%T -18 %T%shape$ -12 %T%side%kind -16 %U -19 %U%C%C -13 %U%C%T -14 %U%K$ -12 %U%T$ -19 %U%U$ -17 %foe%C%K -13 %foe%K$ -15
      %foe%T%K -12 %foe%T%T 22 %foe%kind%kind -14 %foe+%K -12 %foe+%room -16 %ground%C%C -31 %ground%K%opening -13 %ground%T$ 24
      %ground%T%foe -12 %ground%foe$ 13 %ground%ground$ 15 %ground%kind$ 21 %ground%kind%C -19 %ground%side$ -15 %ground%side%C 21
      %ground+%foe 15 %ground+%opening 14 %ground/%ground 12 %ground/%kind 19 %ground/%opening 21 %kind%C%room 14 %kind%T%foe 12
      %kind%kind%ground 16 %kind%kind%room 12 %kind%room$ 15 %kind%side%kind 15 %kind+%U -12 %kind+%object 17 %kind+%room 18 %kind/%T
      -24 %kind/%U -11 %kind/%object 24 %kind/%opening 14 %kind/%room 19 %object+%C -12 %object/$ 15 %object/%K -12 %opening 12
      %opening%C$ -32 %opening%C%K -24 %opening%C%T 40 %opening%K$ -18 %opening%K%T 12 %opening%T%T 16 %opening%kind$ -13 %opening+%C 12
      %opening+%T 20 %opening+%kind -15 %opening/%T 12 %opening/%kind 12 %room%K%C 16 %room%T%T -18 %room%kind$ 12 %room%kind%C 13
      %room%room%C -18 %room+%kind 27 %room+%room -14 %room/%kind 26 %shape -12 %shape%kind$ 12 %shape+%C -20 %shape/$ -21 %shape/%C -15
      %shape/%kind 12 %side%K$ -11 %side%T%C -16 %side%kind%ground -18 %side+%T -21 %side/%K -15 %side/%object 16 %side/%room 14
      <%object -12 <%shape -12 <3 -14 <<%foe 19 <<%opening 35 <<%shape -32 <<%side -17 <<3 -14 <<a -15 <<abandon 17 <<about -21 <<after
      13 <<against 12 <<ahead 22 <<alert -29 <<an -20 <<angle -21 <<around -16 <<assault 23 <<asses -18 <<at 13 <<attention 21 <<away 17
      <<babysit 19 <<bang 12 <<be -18 <<behind -21 <<beside 17 <<blanket 15 <<both 17 <<breach 17 <<bullet 17 <<bullets 16 <<call -14
      <<care 13 <<chuck -17 <<circle -23 <<close -24 <<come -36 <<cover 13 <<crack 12 <<cuffs 12 <<destroy 12 <<didn't -12 <<do -25
      <<don't -24 <<each -31 <<either -11 <<enter 12 <<entry 12 <<evacuate 24 <<exactly -12 <<eye 11 <<face 30 <<fall -12 <<fight -17
      <<find -32 <<finish 25 <<focus 12 <<follow -31 <<forget -12 <<form -12 <<formation -11 <<freeze -14 <<gather -13 <<get -19 <<gets
      24 <<give -16 <<good -12 <<got 15 <<handle 17 <<hang 17 <<head -14 <<her 19 <<holding 25 <<hug -33 <<hunker 12 <<i -27 <<ignore
      -12 <<inside 13 <<let -15 <<lock 19 <<loop -30 <<loud -17 <<mag 14 <<mask -17 <<me -15 <<meet -17 <<more -13 <<murder 23
      <<negative -28 <<neutralise 14 <<never -11 <<our 20 <<outflank -30 <<outside 17 <<overlook 26 <<peek 18 <<phase 19 <<pin 19 <<plan
      -12 <<plant 13 <<pop -18 <<press -14 <<regroup -22 <<return -15 <<round -23 <<secure 29 <<seize -12 <<set -11 <<shelter 13 <<shift
      16 <<silently -19 <<sit 15 <<slip -13 <<smokes 15 <<sneak -26 <<snipe 16 <<some -29 <<stay -15 <<stop -19 <<storm 15 <<suppress 26
      <<survey 13 <<swing -30 <<switch -18 <<ten 14 <<tiptoe -18 <<toward 18 <<unleash -22 <<upon 18 <<use -13 <<wake -22 <<watch 13
      <<we -12 <<wearing 29 <<where 26 <<work -23 <<would -12 <<you 26 <a -22 <abandon 19 <abort -15 <above 31 <across -13 <against 20
      <aggression -16 <alert -14 <anyone -23 <anything -20 <are -15 <bash 14 <be -26 <beeline 14 <beside 14 <between -14 <blasting -23
      <blind 18 <boot 12 <both 23 <bust 17 <c4 18 <came 14 <cancel -12 <catch -16 <chill 12 <close -14 <come -18 <countermand -11 <crack
      16 <disregard -14 <do -29 <does -15 <doing -12 <don't -22 <drown 14 <engaging -17 <enter -14 <evacuate 26 <fall -13 <find -14
      <finish 13 <firing -12 <fix 34 <flash -15 <flush -11 <follow -18 <forget -17 <go -17 <grab 19 <handle 18 <hang 11 <have -17
      <headshot 12 <help -15 <her 14 <hide -17 <hitting -24 <hose 18 <hostage 23 <ignore -18 <inside 15 <it -13 <knock 13 <lamp 19
      <leapfrog -15 <loud -11 <mark 14 <mask -12 <me -20 <mean -12 <medic 16 <more -18 <move -16 <moves -12 <mow 12 <nix -13 <not -20
      <nudge 19 <our 17 <outflank -38 <outmaneuver -11 <outside -13 <outta -26 <overlook 31 <pacify 13 <pause 12 <peek 11 <phase 26 <pin
      20 <play -19 <prop 12 <protect 12 <pull -14 <punch -11 <push -12 <quiet -20 <regroup -24 <remove 17 <rooted 14 <round -23 <run -12
      <rush -17 <scrap -14 <send -13 <set -13 <shooting -12 <shot -14 <shuffle 15 <skip -15 <sneaky -14 <some -25 <steamroll -13 <stop
      -19 <subdue 13 <switch -12 <team 14 <their -13 <this 12 <those 15 <tie 21 <time -13 <towards 12 <twelve 12 <upon 15 <vacate 17
      <vantage -21 <vip 11 <waste 21 <water 22 <way -22 <wearing 15 <wipe 12 <you're -16 <yourselves -12 >%team -15 >alarm -14 >alive 17
      >angle 16 >are -17 >around -13 >ass -13 >away -16 >b 16 >began 17 >between -19 >busy 45 >c 25 >came 18 >civilian 14 >cleared 17
      >come -14 >cover -33 >covered 16 >covering -12 >covers -18 >delta 25 >distracted 15 >duck 16 >each -12 >firing -16 >fool 18
      >formation -15 >forward -12 >four 15 >go -18 >harder -14 >have 11 >head -39 >heads -20 >hear -16 >hiding 14 >him -14 >his -12
      >hostage 12 >inside -20 >it -24 >jacket 14 >keep 19 >know -20 >light -16 >live 25 >loud -12 >mark -13 >me -14 >more -13 >needs 33
      >no -18 >not -12 >o'clock 47 >occupied 22 >off -19 >on -12 >order -25 >outside -15 >over -17 >ping 36 >pinned 36 >plan -12
      >prisoner 21 >retreat -17 >rifle -23 >round -12 >shooting -20 >shot -24 >sideways -12 >sight -15 >sightline 13 >sights -11 >six 13
      >skull -17 >smoke -21 >smokes -17 >some -12 >something 15 >stack -11 >suppressed 15 >surrender 13 >taker 24 >team 13 >ten 20 >that
      -20 >them -32 >these 17 >this -16 >those 13 >time -21 >twelve 31 >under 17 >via -14 >vip 22 >water 29 >way -15 >wide 18 >will -11
      ^%C%side 14 ^%K$ -18 ^%K%C -17 ^%K%T -23 ^%K%ground 13 ^%K%kind -17 ^%T%C -22 ^%T%P -19 ^%T%T -13 ^%T%opening 11 ^%foe%T -14
      ^%kind%C -19 ^%kind%kind -16 ^%object$ -14 ^%opening%K -12 ^%room%C -12 ^+%K -17 ^+%U -22 ^+%foe -14 ^+%ground -26 ^+%object -20
      ^+%opening -13 ^+%room -19 a -13 a+%K -12 a+%foe -29 a+%ground -13 a+%object -16 a/$ 14 a/%K -19 a/%foe -16 a/%ground -16 a/%shape
      -17 about -14 above+%C 28 above/$ -16 above/%C 25 against+%K 12 against+%T 17 aggression -12 aggression+%C -16 ahead 15 ahead/%C
      24 alert+%C -12 alive -12 all 15 all+%T 28 all/%C -16 all/%T 27 all/%foe 12 all/%kind -13 alley 22 an+%K -15 an/%K -16 angle 18
      angle/$ 12 any 12 any+%foe -24 anyone -18 anyone/%C -13 anything -13 anything+%T -15 anything+%foe -12 apart/$ -12 approach -30
      are -20 are/$ -17 area 17 around -22 around+%C -16 around+%T -12 around/%C -14 arrest+%C 15 at+%ground 16 at+%kind 17 at/%C -12
      at/%K 18 at/%kind 16 attack -13 away -20 away/$ -16 b 16 back -13 backdoor 14 bad 12 balcony 20 bang+%C 13 barn 15 basement 14
      bastard 14 bathroom 17 be -20 bedroom 16 began 19 began/$ 20 behind/$ -15 behind/%C 12 behind/%K -15 behind/%T -13 beside+%C 13
      beside/%C 16 big 12 bins+%T -12 blast+%C 14 blasting+%C -20 blind+%C 13 bloke 14 blow+%C 33 blow+%T -23 blue 26 boathouse 18
      boathouse/$ 24 bomb -24 boot+%C 22 both 25 both+%T 18 both+%ground -16 both/%T 16 both/%foe 14 bottom 15 breach -21 bridge 22
      brown 13 bust+%C 14 c 31 c/$ 27 came+%C 15 came/%C 15 car 16 catch+%C -19 cellar 15 center 34 centre 25 checkpoint 19 chill+%C 13
      civ 15 civilian 19 civilian/$ 17 civilians 27 civilians/$ 17 clear+%C 26 clear+%side 14 cleared -13 cleared/$ -15 come+%C -16
      compound 16 contact -14 control 12 corner 27 corners 16 corridor 14 cottage 13 counter 16 courtyard 20 cover -28 cover+%C -17
      cover+%side 39 cover/$ -18 cover/%C -13 covered/$ -13 crack+%C 23 crates 13 crossing 12 damn -12 deck -21 defend+%T 14 defensive
      -13 delta 23 delta/$ 22 destroy+%T 12 direction 17 disregard+%T -16 do -15 do+%C -15 do+%T -22 do/%C -14 dock 13 does+%C -14
      doing+%T -11 don't -26 don't+%K -16 don't/$ -14 don't/%K -18 doors 17 doorway 14 down -38 down/$ -32 down/%C -23 down/%T -14
      downstairs 58 driver 12 drop+%foe 17 each+%foe 13 each+%kind -22 each/%foe 25 each/%kind -29 east 21 eastern 16 engage+%C -23
      engage+%foe 19 engaging+%C -23 entrance -23 entry+%ground 15 entry/$ -19 entry/%ground 29 envelop+%C -15 evacuate+%ground 16
      every+%room -24 every/%room -17 extraction 14 eyes+%C -12 eyes+%side 20 fall+%kind -11 fifth 18 fight+%C 12 fire -42 fireteam 22
      firing -14 first -35 flank -26 flash+%C -13 flashbang -12 flat -17 floor -20 flush+%C -12 follow+%C -22 fool 19 fool/$ 18 for -26
      for/%K -16 for/%T -12 formation -17 formation/$ -16 forward -13 forward/$ -13 four 26 four/$ 25 from -16 from+%ground 13 from/$ 19
      from/%C -15 from/%K -23 front 14 gap -21 garage 23 garden 12 gas 18 gas+%room 15 gas/%room 15 gate 18 gates 16 get -16 get+%C 12
      get+%K -19 get/%C -13 go -28 go+%C -15 go+%K -12 go/$ -13 go/%C -20 go/%K -16 grab+%T 18 green -17 grenade -12 ground -23 guards
      -13 guy 12 guys -17 hallway 14 handle+%T 15 hang+%C 12 hatch 13 have -14 have+%C -18 have/%C -15 head -15 heads -13 heads/%C -15
      heavy 19 heavy/$ 24 help+%C -13 her 31 her/$ 30 her/%T 36 her/%kind 23 here+%team -12 here/$ 12 here/%C 16 here/%K 13 here/%T 20
      high -18 him 24 him/$ 14 him/%C 25 him/%K 42 him/%T 30 his/%K -18 hit+%C -21 hit+%kind 26 hitting+%C -13 hold+%C 18 holding 18
      holding+%T 26 holding+%kind -12 holding/%T 24 hook+%C -13 hostage 23 hostage+%K 30 hostage/$ 19 hostage/%K 29 hostages 18
      ignore+%T -19 in+%K -18 in+%ground -12 in/$ -29 in/%C -17 in/%K -21 in/%foe -11 in/%kind 12 in/%room -12 infantry 27 inside 12
      inside+%T 15 inside/$ 14 inside/%C 20 inside/%opening -14 into -24 into+%C 20 is -18 is+%K -11 it+%kind -12 it/%side -12 jacket 28
      jacket/$ 20 kill+%C 17 kitchen 34 ladder -14 lamp+%K 19 leader 15 leave+%C -13 light -12 living 14 loading 11 lobby 15 location
      -23 locked -18 lookout -16 loud -12 low -13 machine 19 mansion 12 mark+%C 19 marker 31 me -23 me+%kind -19 me/$ -22 medic 15
      medic+%K 16 medic/%K 17 men -11 middle 32 more -15 more+%K -11 more/%K -15 move -17 move+%K -17 moves -12 mow+%C 16 my+%K -16
      my+%opening -19 my/%foe 19 my/%ground 12 nix+%T -12 no -14 noise -14 north 31 northeast 13 northwest 16 not -15 now -11 nudge+%C
      19 o'clock 39 o'clock/$ 32 of+%C -17 of+%foe 15 of/%K -18 of/%foe 12 of/%opening -12 of/%room 13 off -30 off/$ -23 off/%T -12
      office 16 on+%foe 17 on/$ -16 on/%C -25 on/%K -21 on/%room 14 ones -15 only -12 only/$ -13 onto+%C 14 open -33 opposite 26 order
      -16 order/$ -16 other -14 our 18 our+%foe -18 our+%kind 16 our/%K 12 our/%kind 31 out -23 out/$ -26 out/%C -13 out/%T -13
      outflank+%T -20 outmaneuver+%C -14 outside/$ 34 outta+%C -18 over -24 over+%K 11 over+%T -12 over+%kind 20 over/%C -15 over/%T -14
      overlook+%K 16 overwatch -15 pacify+%C 15 patrol 13 pause+%C 15 peek+%K -13 pharmacy 20 pharmacy/$ 21 phase 30 phase+%shape 24
      phase/%shape 36 pin+%C 11 pin+%T 15 ping 57 ping/$ 38 pinned -12 place -37 plan/$ -13 please -18 please/$ -16 point 18 position
      -21 positions -21 prisoner 24 prisoner/$ 22 protect+%T 14 pull+%C -13 push+%C -18 push+%kind 18 put+%foe -24 quiet -12 quiet+%C
      -15 rally 21 red 27 regroup+%C -19 reinforcements 15 retreat -15 retreat/$ -15 ridge 11 rifleman 12 rightmost 12 road 12 roof 30
      rooftop 13 round -23 round+%C -12 round+%T -14 route -25 rpg 13 rush+%C -17 secure -14 secure+%C -17 secure+%T 17 sewer 13 shadows
      -41 shed 25 shirt 24 shooter 16 shooting -15 shooting/$ -12 shot -19 shot/$ -16 shuffle+%side 17 side -14 sides -13 sight -14
      sightline 13 sightline/$ 16 six 15 slowly -11 slowly/$ -11 smoke -23 smoke+%kind 14 smoke/$ -16 sneaky+%C -13 some -23 some+%room
      -14 some/%K -14 spare+%C 15 spot -22 square 21 stables 14 stack+%side -16 stairs 18 stairwell 16 stand+%foe -19 started 16
      started/$ 17 stay -13 stay+%T -13 staying -14 staying+%C 16 staying/%K -14 steamroll+%C -12 stop -18 stop+%C -12 strike+%T -14
      study 24 stun+%C 13 subdue+%C 13 suspect 13 suspects 19 take -22 take/%C -16 take/%T -14 taker 17 taker/$ 21 team 16 that 20
      that+%U 23 that+%foe 21 that+%opening 17 that+%room 12 that/%K -12 that/%U 19 that/%foe 38 that/%ground 12 that/%object 21
      that/%opening 48 that/%room 32 the -11 the+%C -18 the+%foe 15 the+%object 18 the/%U -12 the/%foe -18 the/%object -16 the/%opening
      -23 the/%room -18 their+%foe 17 their+%ground -21 their+%kind 24 their+%side -22 their/%foe 32 their/%ground -13 their/%kind 23
      their/%side -19 them 12 them+%K -18 them+%T 14 them/%K 18 them/%T 19 them/%U 15 them/%kind 25 there 17 there/$ 12 there/%C 27
      there/%K 12 these 34 third 12 this 23 this+%ground -18 this+%room 17 this/$ 15 this/%P -15 this/%T -11 this/%foe 12 this/%ground
      -12 this/%opening 20 this/%room 34 those 17 those+%kind 25 those/%ground -12 those/%kind 22 those/%object 22 those/%opening 15
      thought -12 thought/$ -12 through -20 tie+%C 21 time -13 time+%C -15 to -13 to+%foe -14 to/$ 17 to/%C -15 to/%K -23 to/%kind -17
      towards -12 towards+%K 22 towards+%T -16 tracks -17 treeline 22 trigger -12 truck 15 turret 17 twelve 24 under -24 under+%K -13
      under+%T 20 under+%kind -16 under/%kind -18 up -27 up+%K -14 up+%foe -16 up+%side -12 up/$ -27 up/%C -25 up/%T -16 upstairs 51 van
      20 vantage+%ground -14 vip 37 warehouse -15 waste+%C 12 watch -18 watch+%side 29 watch/$ -13 water 28 water+%ground 18
      water/%ground 27 way -14 way+%C -16 way/%C -17 waypoint 35 weapons -12 wearing 12 wearing+%T 18 wearing/%T 15 went 13 where+%C 12
      where+%T -29 where/$ -11 where/%C 14 white 13 whole -16 will -23 will/$ -23 windows 12 wipe+%C 14 with -14 with+%C -14 with+%team
      15 with/%C -15 with/%K -24 with/%kind -16 witness 44 witness/$ 14 wrap+%side -12 yard 19 you/%C 23 you/%P -14 your+%foe -17
      your+%side 33 your/%C -15 your/%U -15 your/%opening 22 your/%side 27 yourself -12 yourselves -19 yourselves/%C -13
    words:
      advance: |
        #1 27 #2 48 #3 33 #4 15 #5 10 #7 -6 %C 68 %K 98 %T 46 %U 20 %foe 8 %foe+$ 5 %ground 14 %ground+$ 12 %ground+delta 6 %ground+on 8
        %ground+up -5 %kind 15 %kind+$ 14 %object 5 %opening 6 %opening+on 5 %room 11 %room+$ 10 %shape 8 %side -4 %side+$ -4 * 134 -ad 13
        -ce 5 -ds 6 -er 10 -ge -8 -my 8 -nd 6 -ns -4 -nt 14 -or 6 -rd 18 -re 12 -ss 5 -st 10 ^%C$ 13 ^%C%C 6 ^%C%K 9 ^%C%T 11 ^%C%ground 5
        ^%C%kind 12 ^%K$ 17 ^%K%C 29 ^%K%K 13 ^%K%T 13 ^%K%room -4 ^%K%side -4 ^%T%K 14 ^%U$ 11 ^%U%K 6 ^%U%U 8 ^+%kind -5 ^+advance 13
        ^+advancing 9 ^+along 8 ^+bear 8 ^+bump 12 ^+caterpillar -5 ^+charge 10 ^+close 11 ^+closer 7 ^+creep 5 ^+down 10 ^+edge 9 ^+fight
        4 ^+forget 7 ^+forward 12 ^+further 5 ^+gain 9 ^+go 7 ^+head 10 ^+inch 12 ^+it 13 ^+lead 12 ^+make 6 ^+march 7 ^+move 11 ^+moves
        12 ^+moving 6 ^+of 14 ^+on 6 ^+onward 8 ^+oscar 7 ^+play -7 ^+press 6 ^+pressing 10 ^+push 15 ^+pushing 8 ^+resume 5 ^+roll 10
        ^+rolling 10 ^+scoot 6 ^+step 10 ^+sure 5 ^+take 11 ^+the 5 ^+trucks 12 ^+work 7 ^-ce 12 ^-ds 6 ^-ed -5 ^-ep 7 ^-ge 10 ^-ks 10
        ^-me 5 ^-ng 14 ^-ot 6 ^-rd 11 ^-se 6 ^-ss 9 ^-ve 8 ^advance 15 ^advancing 6 ^along 7 ^bear 7 ^bump 12 ^charge 12 ^close 11 ^closer
        6 ^creep 4 ^don't 6 ^down 8 ^drive 12 ^edge 9 ^fight 5 ^forget 5 ^forward 10 ^further 5 ^gain 12 ^go 6 ^head 6 ^inch 13 ^it 12
        ^lead 11 ^march 7 ^move 13 ^moves 7 ^moving 8 ^of 16 ^on 6 ^onward 9 ^oscar 9 ^play -6 ^press 10 ^pressing 11 ^push 17 ^pushing 9
        ^resume 4 ^roll 9 ^rolling 10 ^scoot 7 ^step 9 ^stop -7 ^sure 5 ^take 10 ^the 9 ^trucks 10 ^up 5 a 5 a+move 7 a+push 12 adva- 13
        advance 15 advance+$ 18 advance+notice -7 advance+on 5 advance+up -6 advance~%foe 5 advance~%ground 6 advance~the 8 advancing 5
        advancing+$ 8 ahea- 13 ahead 15 ahead+$ 16 alon- 8 along 7 along+the 5 along~%ground 7 any -4 arou- -5 a~on 5 back -6 bear 9
        bear+down 8 bear~on 9 bear~them 7 boun- -5 bump 10 bump+up 13 button -4 by -7 came 5 cate- -4 caterpillar -6 cent- 5 center 6
        char- 14 charge 13 charge+$ 7 charge+him 7 clos- 16 close 10 close+in 9 close+the 8 close+with 6 closer 16 closer+to 10
        closer~%kind 5 closer~%room 7 closer~the 5 close~%foe 5 close~distance 8 close~on 8 close~the 11 close~them 6 comp- 5 compound 5
        corr- 10 corridor 10 cove- -4 cree- 7 creep 9 creep+up 13 creep~%room 5 creep~on 6 deep- 11 deeper 10 deeper+$ 6 delt- 5 delta 6
        distance 8 distance+$ 5 don't+stop 15 don't~moving 14 down 9 down+$ -5 down+on 8 down+the 8 down+where 10 down~%room 11 driv- 9
        drive 8 edge 10 edge+closer 5 edge~to 5 enem- 11 enemy 8 fenc- 8 fence 7 figh- 5 fight 7 fight+your 6 fight~way 7 firs- 11 first
        11 for+the 5 forg- 6 forget 7 forget+ahead 7 forw- 21 forward 19 forward+$ 19 from+$ 5 fron- 11 front 11 furt- 16 further 18
        further+$ 6 further+in 4 further+up 11 gain 15 gain+%kind 12 gain+some 8 gain~%kind 7 gain~them 5 give -6 go 7 go+%kind 10
        go+further 12 go+on 7 go+straight 5 go~ahead 13 grou- 11 ground 15 head+out 8 heading 5 heading+forward 5 head~up 5 hill 16 him 6
        him+$ 8 hops- -5 hopscotch+forward -4 hous- 5 house 8 in+$ 11 in+on 6 inch 8 inch+closer 6 inch+up 8 infa- 8 infantry 7 it 8 it+$
        11 it+forward 4 it+up 5 lead 16 lead+on 6 lead+the 7 lead~way 8 line 5 make 6 make+a 9 make+some 6 make~%opening 8 make~for 7
        make~progress 10 make~push 11 marc- 11 march 11 march+$ 5 march+on 7 me 10 me+$ 8 midd- 6 middle 6 mike 10 mike+$ 12 move 15
        move+%kind -8 move+ahead 5 move+closer 7 move+it 8 move+move -5 move+on 10 move+out 6 move+to -7 move+up 19 move- 7 movement -5
        moves 8 moves+up 15 move~%foe 7 move~%ground 5 move~in -6 move~on 8 move~the 7 move~up 13 move~year -5 movi- 13 moving 14 moving+$
        16 moving+%room -8 moving~that 5 nort- 7 notice -7 notice+$ -5 obje- 7 objective 6 of 7 of+me 15 of+the -5 of+us 9 off -5 old 6 on
        15 on+$ 21 on+ahead 10 on+him 6 on+that -5 on+them 17 on+up 11 on+where 4 onwa- 19 onward 8 onward+$ 8 onwards 10 onwards+$ 13
        on~push -5 osca- 5 oscar 10 oscar+mike 6 out 8 out+$ 11 play -7 play+forward -6 pres- 11 press 10 press+ahead 7 press+on 6
        pressing 11 pressing+$ 11 pressure -4 pressure+on -5 press~%room 5 press~advance 5 prog- 6 progress 10 progress+$ 8 push 18 push+$
        14 push+%kind 5 push+%side -5 push+deeper 6 push+for 10 push+further 5 push+in 10 push+on 7 push+push 7 push+them -10 push+to 9
        push+up 13 push- 8 pushing 9 pushing+$ 7 push~%ground 7 push~%object 5 push~%room 9 push~%shape 7 push~push 8 push~the 16 push~to
        7 resu- 5 resume 5 resume+the 8 road 6 roll 9 roll+forward 5 roll- 7 rolling 8 rolling+$ 11 roof -6 scoo- 7 scoot 7 scoot+up 6
        shif- 5 sneak+up 4 some 7 some+%kind 7 some+progress 6 spot- 4 stai- 7 step 10 step+it 6 step+up 7 step~%object 6 step~up 6 stop 9
        stop+moving 10 storm 5 storm+forward 5 stra- 5 sure 8 sure+forward 7 take 10 take+%ground 7 take+%kind 6 take+the 5 take~%ground 7
        take~%kind 5 take~up 6 that+%ground 5 the 27 the+%foe 6 the+%ground 12 the+%kind 4 the+%object 8 the+%opening 8 the+%room 13
        the+%shape 9 the+advance 10 the+distance 6 the+push 17 the+way 5 them+$ 4 ther- 4 there 8 to 7 to+the 11 towa- 9 toward 5 towards
        5 towards+the 5 truc- 6 trucks 10 trucks+$ 8 up 18 up+$ 10 up+on 7 up+that 7 up+the 6 up+there 12 up+to 6 up+where 7 upstairs -4
        up~%kind 13 up~to 7 us 7 us+$ 6 way 12 way+forward 4 way+up 9 wayp- 4 wher- 8 where 6 work+your 8 work~%ground 6 work~up 6
        work~way 6 you+came 5 your+way 10
      aggressive: |
        #1 25 #2 49 #3 35 #4 19 #5 7 %C 67 %K 98 %T 46 %U 26 %foe -4 %ground~the 5 %kind 18 %kind+$ 13 %kind+foot 7 %opening -6 %opening+$
        -5 %room -4 %room+$ -4 * 133 -ce 8 -ck 14 -cs 5 -er 6 -id 8 -ir 6 -ks 9 -lt 9 -ly 6 -nd -6 -ng 7 -nt -5 -on 10 -po 10 -re 10 -rk 9
        -ro 11 -rs -5 -rt -6 -ss 10 -ts -5 -us 5 -ve 13 ^%C$ 12 ^%C%C 7 ^%C%K 15 ^%C%T 10 ^%C%U 6 ^%C%kind -6 ^%K$ 16 ^%K%C 29 ^%K%K 18
        ^%K%T 10 ^%K%U 10 ^%T%C 8 ^%T%K 8 ^%U$ 7 ^%U%C 12 ^%U%K 4 ^+aggressive 13 ^+assault 4 ^+attacking 9 ^+be 11 ^+blast 6 ^+don't 7
        ^+fight 7 ^+full 12 ^+give 10 ^+gloves 11 ^+go 11 ^+hit 13 ^+holding 8 ^+hunt 8 ^+maximum 7 ^+mean 13 ^+more 7 ^+much 6 ^+nasty 9
        ^+out 8 ^+overwhelm 6 ^+play 15 ^+press 7 ^+push 11 ^+quit 8 ^+run 6 ^+rush 9 ^+steamroll 5 ^+stop 8 ^+stuck 11 ^+take 9 ^+the 8
        ^+throw 4 ^+turn 8 ^+violence 8 ^-'t 9 ^-ck 5 ^-er -5 ^-es 9 ^-ht 5 ^-ll 5 ^-lm 5 ^-ng 11 ^-te -6 ^-ty 8 ^-um 5 ^-ve 11
        ^aggressive 12 ^attacking 8 ^be 10 ^do 5 ^don't 9 ^fight 5 ^full 10 ^give 10 ^gloves 10 ^go 11 ^hit 14 ^holding 8 ^hunt 8 ^in 5
        ^less -6 ^maximum 6 ^mean 15 ^more 6 ^much 6 ^nasty 10 ^out 9 ^overwhelm 9 ^play 11 ^press 7 ^push 10 ^put 5 ^quit 7 ^ramp 6 ^run
        5 ^rush 6 ^steamroll 9 ^stop 10 ^stuck 12 ^switch 5 ^take 9 ^the 7 ^turn 6 ^violence 5 ^we're 5 a+more 5 act 5 acti- 7 action 6
        action+$ 7 advantage 6 aggr- 20 aggression 18 aggression+$ 13 aggression+on 6 aggressive 15 aggressive+$ 14 aggressive+posture 6
        aggressive+stance 5 aggressively 14 aggressively+$ 13 aggro 16 aggro+$ 11 all 11 all+in 12 appr- 8 approach 5 assa- 12 assault 12
        assault+$ 11 assault+mode 5 atta- 18 attack 15 attack+$ 6 attack+%ground 5 attack+mode 10 attacking 5 attacking+$ 7 back 19 be 14
        be+$ -6 be+aggressive 5 be+bold 11 be+brutal 6 be+fierce 10 be+relentless 9 be+ruthless 7 be+shy 10 be+timid 6 bein- 9 being 8
        being+aggressive -6 being+cautious 11 bers- 9 berserk 9 berserk+$ 11 be~more 6 blas- 7 blast 9 blast+mode 7 bold 14 bold+$ 15
        bold- 7 bolder 9 bolder+$ 9 bring+the 5 bring~fight 6 bring~them 6 bring~to 5 brut- 10 brutal 7 brutal+$ 6 caut- 13 caution 5
        caution+to 6 cautious 9 cautious+$ 7 delay -5 do 4 do+not 9 don'- 8 don't 8 don't+$ 15 don't+be 7 don't+take -5 don't~%kind 10
        don't~aggressive -7 don't~shy 8 down 5 down+$ 5 do~%kind 8 ever- 5 everything+$ 5 face- 9 faces 7 faces+$ 9 fier- 5 fierce 5
        fierce+$ 7 figh- 9 fight 8 fight+harder 8 fight+them -6 fight+to 9 foot 10 foot+$ 9 for 9 for+the 8 forw- 9 forward 9 forward+$ 8
        from -6 full 12 full+aggro 6 full+assault 6 full+send 8 get -5 give 7 give+them 9 give~quarter 8 glov- 13 gloves 15 gloves+off 9
        go 13 go+$ 11 go+aggressive 6 go+all 17 go+berserk 10 go+for 8 go+ham 12 go+nuts 7 goin- 6 going 8 going+on 5 go~aggro 4 go~in 11
        go~kill 9 go~out 5 go~the 8 go~them -5 go~threat 5 ham 12 ham+$ 18 hanging 9 hard- 12 harder 10 harder+$ 11 heat 5 heat+$ 10 hell
        6 hit 13 hit+$ 18 hit+the -5 hit+them 12 hit~everything 6 hold 12 hold+%kind 12 hold- 14 holding 12 holding+%kind 20 hunt 7
        hunt+them 12 in 8 in+$ 6 in+aggressive 5 in+their 9 init- 7 initiative 8 initiative+$ 13 in~faces 6 it+$ -9 it+aggressive 6
        it+aggressively 7 kill+$ 7 less -7 less+aggressive -6 mark- -5 marketing -7 maxi- 5 maximum 6 maximum+aggression 5 mean 12 mean+$
        10 merc- 10 mercy 11 mercy+$ 11 mode 13 mode+$ 14 more 14 more+aggression 9 more+aggressive 9 more+aggressively 6 more+aggro 6
        more+risks 7 much 5 nast- 9 nasty 12 nasty+$ 11 no 11 no+mercy 9 no+quarter 6 not 8 not+$ 7 nuts 11 nuts+$ 11 of+action 8 off+$ 7
        offe- 24 offence 6 offense 11 offense+$ 8 offense+mode 5 offensive 11 offensive+$ 9 on 10 on+$ 6 on+the 15 out 11 out+attack 10
        overwhelm 6 overwhelm+them 8 pile~the 6 play 14 play+forward 10 play+it 6 play+offense 5 play- 10 playing 9 playing+safe 7
        play~aggressive 8 play~aggressively 8 post- 7 posture 8 posture+$ 7 pres- 20 press+the 11 pressure 19 pressure+$ 8 pressure+on 11
        pressure+up 6 press~attack 4 push 11 push+the 5 push+them 15 push~tempo 8 put+the 5 put~on 6 quar- 8 quarter 6 quarter+$ 8 quit 6
        quit+being 7 quit- -5 quite -5 ramp 5 rele- 9 relentless 8 relentless+$ 9 risk- 13 risks 11 risks+$ 9 run 8 run+them 12 rush 6
        rush+them 10 rush~down 12 ruth- 5 ruthless 8 ruthless+$ 5 safe 7 send 13 send+$ 12 show~mercy 9 shy 12 shy+$ 10 stance 5 stay+on 6
        stay~attack 7 stea- 5 steamroll 9 steamroll+them 6 stop 9 stop+being 5 stop+playing 11 stop~%kind 7 stop~cautious 11 stop~safe 11
        stop~timid 7 stuc- 15 stuck 12 stuck+in 11 switch~posture 6 tact- 5 tactics+$ 5 take 7 take+more 8 take+risks 6 take+the 6
        take~fight 4 take~initiative 6 take~risks 4 take~them 5 take~to 5 temp- 11 tempo 13 tempo+$ 10 the 26 the+%ground -5
        the+aggression 11 the+attack 9 the+fight 6 the+heat 11 the+initiative 10 the+kill 7 the+offensive 9 the+pressure 16 the+tempo 8
        the+threat 6 the+wind 6 thei- 4 their 8 their+faces 10 them 17 them+$ 13 them+down 8 them+no 8 them+on 5 them+with 6 them~%kind 5
        them~foot 7 them~the 8 the~on 5 thre- 6 threat 4 threat+$ 5 thro- 9 throttle 9 throttle+$ 9 throw+caution 6 throw~to 5 timi- 11
        timid 9 timid+$ 8 to 8 to+them 7 turn 7 turn+up 9 turn~heat 8 turn~the 9 up 8 up+the 13 viol- 5 violence 6 violence+of 6
        violence~action 6 we'r- 5 we're~on 7 wild 11 wind 4 with+everything 6 your -6
      bounding_overwatch: |
        #1 23 #2 43 #3 33 #4 21 #5 10 #6 7 #7 6 #8 5 %C 64 %K 98 %T 44 %U 17 %foe 7 %foe+at 5 %foe+covers 7 %foe~%foe 9 %foe~covers 8
        %ground 9 %ground+$ 8 %kind 12 %kind+$ 8 %object 4 %object+$ 5 %room 8 %room+$ 6 * 131 -ch 14 -ds 17 -er 14 -nd 8 -ng 15 -ns 17
        -nt 5 -rd 13 -rs 9 ^%C%C 6 ^%C%K 6 ^%K$ 14 ^%K%C 26 ^%K%K 15 ^%K%T 15 ^%T%T 10 ^%U%K 15 ^%foe%K 8 ^+%foe 7 ^+advance 12
        ^+alternate 11 ^+bound 15 ^+bounding 16 ^+caterpillar 6 ^+do 6 ^+go 8 ^+half 7 ^+hopscotch 8 ^+leap 13 ^+leapfrog 20 ^+move 7
        ^+moves 5 ^+push 14 ^+rush 17 ^+staggered 7 ^+take 6 ^+travelling 9 ^-ar 6 ^-ce 6 ^-ed 6 ^-er 7 ^-nd 14 ^-ng 17 ^-og 17 ^advance
        12 ^alternate 7 ^bound 16 ^bounding 20 ^caterpillar 5 ^cover 6 ^do 6 ^go 10 ^half 6 ^hopscotch 8 ^leap 13 ^leapfrog 16 ^move 7
        ^moves 4 ^one 8 ^push 10 ^rush 12 ^staggered 7 ^successive 5 ^take 6 ^travelling 8 across+the 6 adva- 13 advance 14 advance+$ 5
        advance+by 5 advance+up 13 advance~cover 5 alte- 8 alternate 9 alternate+your 7 alternate~movement 5 at+a 5 boun- 34 bound 24
        bound+$ 8 bound+it 6 bound+up 6 bounding 19 bounding+$ 6 bounding+over 6 bounding~%room 5 bounding~the 6 bounds 16 bounds+$ 17
        bound~%object 5 bound~the 9 by 12 by+bounds 5 by+pairs 5 cate- 6 caterpillar 7 caterpillar+forward 6 cove- 17 cover 10 cover+$ 10
        cover+each 6 cover+to 13 covering 4 covering+each 8 covers 12 covers+$ 11 cover~cover 11 do 8 do+the 6 do~thing 7 each 8
        each+%kind 8 forw- 19 forward 14 forward+$ 13 frog 10 frog+it 5 from+cover 6 go 9 go+from 8 go~that 5 go~to 7 half 6 half+cover 8
        half~cover 5 half~half 6 hops- 10 hopscotch 6 hopscotch+forward 8 hous- 5 in 12 in+bounds 9 in+turns 9 it 11 it+$ 11 leap 17
        leap+frog 14 leap- 24 leapfrog 15 leapfrog+it 6 leapfrogging 15 leapfrogging+$ 8 leapfrog~%room 6 leapfrog~the 12 leapfrog~way 5
        leap~%ground 8 leap~it 5 leap~the 6 leap~up 5 move 11 move+by 7 move+half 5 move+in 6 move+up 7 move- 16 movement 10 movement+$ 7
        moves 8 moves+the 9 move~%ground 5 move~bounds 9 move~cover 5 move~each 4 move~in 5 move~to 8 one 8 othe- 8 other 14 over- 13
        overwatch 15 overwatch+$ 13 overwatch+to 4 pair- 6 pairs 8 pepp- 7 pepper 8 pepper+pot 8 pepper~forward 5 pot 7 pot+forward 6 push
        11 push+$ 10 rush 17 rush+$ 20 stag- 8 staggered 9 staggered+advance 8 successive 5 successive+bounds 5 take 7 take+turns 8
        take~advancing 5 take~in 6 take~turns 5 the 22 the+%ground 11 the+%kind 6 the+%room 6 the+leapfrog 5 thin- 6 thing 7 thing+$ 6 to
        16 to+cover 12 to+that 5 to+the 13 toward+the 5 trav- 9 travelling 12 travelling+overwatch 11 treeline 5 turn- 18 turns 21 turns+$
        9 turns+advancing 6 turns+to 5 up 15 up+$ 8 up+the 6 use+bounding 6 watch 5 watch+$ 5 way+to 5 your 6 your+movement 6
      breach_and_clear: |
        #1 25 #2 46 #3 35 #4 19 #5 9 %C 68 %K 97 %P 7 %T 47 %U 14 %foe 6 %ground 12 %ground+the 6 %ground+time 8 %kind 19 %kind+$ 16
        %kind+%ground -6 %kind+cleared 6 %kind+it 5 %kind+of -6 %kind+this -6 %kind~%foe -6 %kind~%kind 5 %kind~the 6 %object -5 %object+$
        -4 %opening 19 %opening+$ 14 %opening+%kind -7 %opening+breached 5 %opening+down 20 %opening+in 8 %opening+on 5 %opening+that 9
        %room 17 %room+$ 17 %room+%ground 8 %room+by 6 %room+cleared 8 %room+is 8 %room+safe 5 %room~time 5 %side 7 * 132 -ar 8 -ch 9 -de
        10 -ed 9 -ee 5 -er -10 -es 5 -ge 9 -gh 10 -ic 7 -le -5 -ns -9 -on -6 -ow -9 -pt 6 -rs 10 -ry 10 -ts -4 ^%C$ 7 ^%C%C 10 ^%C%K -5
        ^%C%T 5 ^%C%opening 4 ^%K%C 29 ^%K%K 9 ^%K%T 19 ^%K%kind 6 ^%K%opening 9 ^%T%K -8 ^%T%T 5 ^%T%room 12 ^%U$ 9 ^%U%T 11 ^%U%kind -4
        ^%ground$ 8 ^%kind$ 13 ^%kind%T 7 ^%opening%K -5 ^%opening%T 7 ^%room%ground 8 ^+%foe -5 ^+%ground 8 ^+%kind 11 ^+assault 8
        ^+barge 10 ^+bash 11 ^+blast 5 ^+blow 15 ^+boot 10 ^+breach 8 ^+break 6 ^+burst 7 ^+bust 14 ^+c4 11 ^+clear 8 ^+come 7 ^+crash 9
        ^+enter 14 ^+explosive 6 ^+floor 5 ^+force 6 ^+go 10 ^+hard 8 ^+hit 9 ^+in 12 ^+kick 14 ^+knock 6 ^+make 6 ^+mop 7 ^+move 4 ^+pile
        6 ^+put 5 ^+raid 9 ^+ram 13 ^+rush 6 ^+stack 8 ^+storm 11 ^+sweep 6 ^+take 9 ^+that 8 ^+the 7 ^+watch -5 ^+we -4 ^-ak 4 ^-ar 10
        ^-ce 7 ^-ch 18 ^-ck 5 ^-ed -6 ^-en -5 ^-er 7 ^-ge 5 ^-ic 4 ^-le -4 ^-lt 6 ^-ng 6 ^-or 8 ^-rm 10 ^-rs 6 ^-ry 5 ^-sh 12 ^-st 9
        ^assault 7 ^barge 7 ^bash 10 ^better 6 ^blast 6 ^blow 14 ^boot 9 ^breach 21 ^break 4 ^burst 8 ^bust 19 ^c4 6 ^cave 5 ^clear 10
        ^clearing 11 ^come 9 ^crash 11 ^door -4 ^downstairs 9 ^dynamic 5 ^enter 9 ^entry 7 ^explosive 9 ^floor 7 ^flush 5 ^force 10 ^gain
        4 ^go 8 ^hard 10 ^hit 6 ^in 19 ^kick 13 ^knock 8 ^make 8 ^mop 9 ^open -5 ^pile 6 ^raid 7 ^ram 12 ^room 5 ^rush 6 ^secure 7 ^smash
        4 ^smoke -5 ^stack 9 ^storm 11 ^sweep 9 ^take 8 ^that 7 ^the 7 ^trapdoor 6 ^we -5 a+charge 9 after+%ground 6 an 6 arch- 5 assa- 6
        assault 8 assault+the 10 assault~%kind 5 assault~%room 9 at -5 attic 4 barg- 6 barge 11 bash 8 beside 5 blast 6 blow 14 blow+it 8
        blow+the 10 blow~%kind 6 blow~%opening 5 blow~hinges 6 boot 7 boot+it 7 boot+the 7 boot~%opening 5 boot~in 6 brea- 22 breach 22
        breach+$ 9 breached 8 break 5 break+in 12 bring~down 6 burs- 12 burst 10 burst+into 5 bust 14 bust+it 6 by 8 by+%room 7 by+to 7 c4
        7 cave 6 cell- 4 char- 6 charge 6 charge+on 10 clea- 15 clean+entry -8 clean+out 10 clean~%room 13 clean~the 8 clear 15 clear+$ -4
        clear+%room 4 clear+it 15 clear+the 9 clear+your -6 cleared 10 cleared+$ 15 clearing 22 clear~%kind 5 clear~%room 14 clear~out 7
        clear~the 7 come 5 come+in 7 come~%foe 9 come~from 6 cove- -5 cras- 10 crash 8 crash~%opening 5 do 4 do+the 5 door 20 down 14
        down+$ 12 down- 12 downstairs 8 do~%kind 7 dyna- 9 dynamic 8 dynamic+entry 9 empty+%room -5 empty+that 7 empty~%room 7 ente- 7
        enter 12 enter+$ 9 entr- 14 entrances 5 entry 18 entry+$ 13 entry+from 5 entry+inside 4 exec- 4 execute 5 execute+the 7
        execute~%kind 6 exit -7 expl- 6 explosive 8 explosive+%kind 5 fift- 5 fifth 6 flas- -6 flash -5 flashbang -7 flashbang+$ -6 floor
        4 floor~%room 5 flus- 7 flush 8 flush~%room 4 flush~the 5 forc- 12 force 8 force+entry 6 force~%opening 5 force~into 5 from 7
        gate- 10 gates 8 go 10 go+for 6 go+in 6 go+through 6 go~%ground 4 go~%kind 6 go~by 7 go~that 5 gym -6 hard 9 hard+%kind 9
        hard+entry 6 head+on 8 hing- 7 hinges 7 hinges+$ 5 hit 11 hit+%kind 6 hit+that 6 hit~%opening 11 hot 5 hot+$ 5 in 17 in+$ 18
        in+%room -5 in+the -8 in+there 13 in+you 8 inside 4 into 8 into+the 8 in~%room -5 is 6 is+clear 13 it 10 it+$ 15 it+%kind 14
        it+off -5 kick 13 kick+down 5 kick+in 4 kick+it 10 kick+the 5 kick~%kind 8 kick~%opening 10 kick~off -5 kick~the 8 kitc- 8 kitchen
        6 knoc- 6 knock 6 livi- 10 living 4 lock 4 lock+$ 8 make 4 make+entry 9 make+the 5 make~entry 5 make~safe 7 mop 7 mop+up 6
        mop~%room 9 mop~the 5 move+on 6 move~in 6 of+those 6 off -5 offi- 5 office 6 on 12 on+in 17 one 8 open 6 out 9 out+the 8 over+the
        7 pile 7 pile+in 9 posi- -6 put~%opening 8 put~charge 5 put~of 5 raid 10 raid+the 8 raid~%room 5 ram 14 ram+on 6 ram~%opening 6
        rear -5 righ- 6 right 6 room 13 rush 5 rush+the 8 rush~%room 6 safe 6 search 8 secu- 6 secure 8 secure+the 11 secure~%room 11 shed
        10 shot- 5 smok- -6 smoke -6 stac- 12 stack 11 stack+up 10 stack~%opening 5 stack~on 10 stack~the 8 stand 6 stand+by 6 stand~%room
        -8 stand~to 9 stor- 11 storm 13 storm+in 8 storm+it 7 storm+the 5 stuns -5 swee- 6 sweep 8 sweep+the 6 swept 5 take 10
        take+%opening 7 take+down 6 take+over 5 take+that 4 take+the 10 take~%kind -6 take~%opening 14 take~%room 17 take~%side 5 take~off
        7 take~that 5 take~you 6 ten+o'clock 6 that 13 that+%foe 6 that+%opening 8 that+%room 7 that+you 5 that~breached 7 that~down 7 the
        26 the+%kind 9 the+%opening 16 the+%room 14 the+hinges 7 the+lock 5 the+ram 6 there 7 there+$ 7 the~clear 7 the~cleared 10 the~is
        10 thro- 8 through 8 to+%kind 5 to+the -6 trapdoor 7 up 6 up+$ -4 up+on 8 up+the 6 upst- 7 upstairs 8 use~on 5 use~the 7 walk 7
        way 7 way+in 8 way+into 6 wayp- 5 waypoint 5 we -5 with -9 you 10 you+$ 10 your+entry 5 your+way 11
      cancel: |
        #1 27 #2 50 #3 34 #4 17 %C 67 %K 97 %P 16 %T 51 %U 22 %foe 6 %ground 5 %ground+$ 7 %kind 19 %kind+$ 12 %kind+%foe 9 %kind+thought
        8 %kind+thoughts 5 * 134 -ch 9 -ck 9 -ed 10 -er 7 -ht 4 -ke 11 -nd 6 -ng 7 -nk 14 -rs 7 -se -5 ^%C$ 9 ^%C%C -8 ^%C%kind 7 ^%K$ 16
        ^%K%C 26 ^%K%K 17 ^%K%T 20 ^%K%U -6 ^%K%ground 11 ^%P$ 13 ^%P%K 8 ^%T%C 15 ^%T%U 8 ^%U%T 11 ^%kind%K -6 ^%kind%foe 16 ^+%kind 11
        ^+abort 17 ^+belay 12 ^+bins 7 ^+call 17 ^+cancel 13 ^+disregard 15 ^+do -5 ^+don't 11 ^+drop 11 ^+flash 10 ^+forget 11 ^+go 11
        ^+hold 7 ^+i 13 ^+ignore 13 ^+it's 13 ^+leave 9 ^+negative 5 ^+never 6 ^+nevermind 11 ^+nix 6 ^+on 5 ^+order 12 ^+plan 10 ^+plans
        10 ^+pretend 9 ^+rest 6 ^+retract 5 ^+scrap 9 ^+scratch 5 ^+skip 12 ^+stop 10 ^+strike 6 ^+take -5 ^+undo 7 ^+void 8 ^+wave 10
        ^+were 10 ^-'t 8 ^-ap 10 ^-ar 6 ^-ay 13 ^-ck -5 ^-ct 5 ^-el 14 ^-er 5 ^-et 10 ^-ke 9 ^-nd 13 ^-ns 8 ^-rd 9 ^-re 6 ^-rt 13 ^-sh 8
        ^-us 10 ^-ve 7 ^abort 16 ^belay 13 ^bins 8 ^call 15 ^cancel 13 ^change 5 ^changed 5 ^clear 5 ^countermand 5 ^disregard 15 ^don't
        11 ^drop 11 ^execute -5 ^flash 10 ^forget 11 ^go 10 ^hold 8 ^i 15 ^ignore 18 ^it's 13 ^last 5 ^leave 9 ^my 6 ^negative 5 ^never 5
        ^nevermind 9 ^nix 9 ^on 5 ^order 12 ^plan 10 ^plans 11 ^pretend 11 ^rest 6 ^scrap 8 ^skip 15 ^stop 12 ^strike 10 ^take -5 ^undo 8
        ^void 9 ^wave 8 ^were 8 ^withdraw 5 ^wrong 6 abor- 16 abort 17 abort+$ 9 abort+abort 5 abort+mission 6 abort+the 5 abort~%kind 4
        atta- 7 attack 9 attack+$ 7 back 8 bela- 11 belay 12 belay~%kind 7 bins 6 bins+that 8 bins~plan 5 both- 15 bother 14 bother+$ 18
        brea- 9 breach 13 call 17 call+it 5 call+off 13 call~entry 8 call~off 9 call~the 9 canc- 17 cancel 12 cancel+$ 13 cancel+culture
        -7 canceled 6 canceled+$ 6 cancelled 6 cancelled+$ 7 chan- 10 change+of 5 changed 9 changed+my 9 changed~mind 5 clear+your 5
        clear~orders 8 coun- 6 countermand 5 countermand+that 5 cover -5 cult- -6 culture -5 culture+$ -5 delay 7 didn't 7 didn't+mean 4
        didn- 8 disr- 12 disregard 14 disregard+$ 6 disregard~%kind 6 do 5 do+not 5 do+that 6 do+what 12 doin- 7 doing 9 doing+that 8
        don'- 7 don't 7 don't+$ 4 don't+bother 9 don't+do 13 don't~that 8 don't~what 6 down+on 6 do~do 9 do~what 5 drop 10 drop+it 15
        entr- 5 ever- 8 everything 12 everything+$ 14 exec- -4 fire -4 flan- 12 flank 7 flas- 16 flash 6 flash+$ 5 food -8 forg- 13 forget
        14 forget+$ 7 forget+about 5 forget+it 10 forget+the 6 forget~plan 5 go 9 go+$ 17 heat 6 heat+forget 7 hold 8 hold+%ground 13
        hold~order 4 i 14 i+changed 5 i+didn't 6 i+take 10 igno- 17 ignore 20 ignore+it 5 ignore+me 10 ignore+that 5 ignore~outside -5
        is+cancelled 4 it 12 it's 12 it's+off 15 it+$ 13 it+%kind 5 i~%kind 10 i~it 12 i~mean 7 i~my 6 i~that 6 last 22 leav- 7 leave 8
        leave+it 18 me 6 me+$ 11 mean 6 mind 15 mind+$ 11 miss- 5 mist- 11 mistake 10 mistake+ignore 5 my 15 my+%kind 8 my+mind 8
        my+mistake 7 nega- 6 negative 5 negative+on 10 negative~%kind 9 negative~that 4 neve- 14 never 7 never+mind 11 nevermind 8
        nevermind+$ 9 nix 6 nix+that 6 nois- -5 not 6 not+bother 5 not+do 9 of+heat 7 off 15 off+$ 13 off+the 5 on 10 on+%kind 11 on+that
        8 one 10 on~thought 10 on~thoughts 6 orde- 23 order 20 order+$ 18 order+food -8 orders 11 orders+$ 7 outs- -4 plan 17 plan+$ 7
        plan- 8 plans 12 plans+off 9 pret- 12 pretend 12 pretend+$ 10 prev- 13 previous 9 push 8 push+$ 5 resc- 13 rescind 10 rescinded 7
        rest 7 rest+orders 6 retr- 6 retract 7 retract+that 7 scra- 13 scrap 13 scrap+that 5 scratch 6 scratch~%kind 6 scrub 11 seco- 11
        second 11 skip 11 skip+it 13 skip+that 6 stand+down 4 stand~on 8 stop 10 stop+doing 6 stop+everything 8 stop+it -6 stop+that 7
        stop+what 10 stop~that 7 stri- 7 strike 7 strike+that 7 take 5 take+it 10 that 18 that+$ 19 that+%kind 5 that+off 4 that+order 13
        that~a 4 that~ignore 8 that~it 5 that~mistake 5 the 9 the+%kind 9 the+plan 7 thou- 11 thought 8 thought+$ 7 to -8 undo 7 undo+that
        9 up -5 void 6 void+that 10 wander -4 was 5 was+a 5 wave 11 wave+off 10 were 12 were+$ 9 what 17 what+$ 18 with- 5 withdraw~order
        5 wron- 8 wrong 4 wrong+order 6 your+orders 9
      cease_fire: |
        #1 18 #2 49 #3 35 #4 18 #5 7 %C 65 %K 98 %T 46 %U 20 %ground 10 %ground+%kind 6 %ground+the 9 %ground~firefight 6 %kind 24 %kind+$
        15 %kind+%team 5 %team+$ 6 * 132 -ce -5 -ds 8 -er 9 -gh 5 -ie 5 -nd -5 -ng 14 -ps 9 -re 5 -rs -6 -se -4 -ts 11 ^%C%K 11 ^%K$ 9
        ^%K%C 24 ^%K%K 20 ^%K%T 15 ^%K%U 10 ^%K%kind 8 ^%T%K 8 ^%T%kind -5 ^%U%kind 8 ^%ground%T 11 ^+%ground 13 ^+%kind -6 ^+break 8
        ^+cease 10 ^+ceasefire 12 ^+check 9 ^+cut 11 ^+discontinue 8 ^+ease 7 ^+enough 10 ^+friendly 5 ^+give 5 ^+guns 9 ^+halt 10 ^+hold
        -5 ^+kill 10 ^+lay 8 ^+more 13 ^+put 5 ^+quit 14 ^+sease 8 ^+silence 6 ^+stand 12 ^+stop 14 ^+terminate 9 ^+that's 10 ^-'s 12 ^-ak
        5 ^-ck 8 ^-er -5 ^-gh 10 ^-ly 6 ^-nd 6 ^-re 13 ^-se 12 ^-te 5 ^-ue 8 ^-ze 5 ^break 7 ^cease 13 ^ceasefire 13 ^check 9 ^cut 14
        ^discontinue 6 ^ease 5 ^end 7 ^enough 9 ^fire -4 ^give 5 ^guns 8 ^halt 15 ^hold -6 ^kill 7 ^lift 7 ^more 11 ^put 10 ^quit 15
        ^sease 7 ^seize 5 ^silence 7 ^stand 10 ^stop 12 ^terminate 9 ^that's 7 a+rest 6 all 8 all+%kind 9 ammo 6 ammo+$ 8 at 6 atta- 12
        attacking 12 attacking+$ 16 back -8 bein- -5 being -6 blas- 12 blasting 15 blasting+$ 13 bloody 5 brea- 6 break 8 break+off 10
        break~%kind 8 bull- 7 bullets 9 bullets+$ 11 ceas- 15 cease 17 cease+$ 11 cease+all 5 ceasefire 16 ceasefire+$ 22 cease~%kind 5
        char- 4 charlie 4 chec- 9 check 7 check+%kind 10 check~%kind 5 check~check 5 creeping -4 creeping+$ -5 cut 17 cut+it 6 cut+the 8
        cut+your 5 cut~%kind 8 cut~gunfire 5 cut~out 10 damn 5 disc- 8 discontinue 6 discontinue+%kind 6 down 10 down+$ 14 ease 8 ease+off
        10 ease~%kind 5 ease~the 5 end 12 enga- 10 engaging 11 engaging+$ 13 engaging+him 5 enou- 13 enough 9 enough+$ -6 enough+%kind 6
        enough+creeping -5 enough+shooting 8 fire 25 fire- 5 firefight+$ 7 firi- 16 firing 18 firing+$ 13 frie- 8 friendly+%kind 4
        friendly~stop 5 give+the 6 give~a 7 give~trigger 6 gunf- 8 gunfire 5 gunfire+$ 8 guns 15 guns+silent 12 guns+stop 10 halt 11
        halt+%kind 11 halt~firing 4 hiding -5 him 9 him+$ 8 hitt- 6 hitting 5 hitting+him 7 in -5 it 8 it+$ 8 it+out 7 kill 12 kill+the 5
        kill- 6 killing 8 killing+them 8 knock 5 knock+off 5 knock~the 6 lay 5 lay+off 10 lay~the 8 lay~trigger 7 lift 8 me+$ -5 more 15
        more+bullets 9 more+rounds 10 off 13 off+the 9 off+trigger 8 off+your 6 on -6 out+with 4 put 4 put+your 11 put~down 9 put~guns 6
        quit 14 quit+it 10 quit+wasting 5 quit~ammo 5 quit~at 4 rest+$ 4 roun- 5 rounds 7 rounds+$ 11 seas- 5 sease 7 sease~%kind 6 seiz-
        6 shoo- 19 shooting 17 shooting+$ 11 shooting+at 6 shooting+friendlies 6 shooting+me -5 shooting+stops 11 shots 8 shots+$ 8 sile-
        13 silence+your 5 silence~guns 6 silent 7 silent+$ 8 spra- 7 spraying 8 spraying+$ 10 stan- 7 stand 8 stand+down 17 stay -6 stop
        15 stop+$ 10 stop+all 7 stop+attacking 9 stop+blasting 8 stop+engaging 8 stop+firing 10 stop+hitting 7 stop+killing 8
        stop+shooting 11 stop+spraying 7 stop+suppressing 10 stop+the 8 stop+them -4 stop+wasting 7 stop- 8 stops 13 stops+$ 8 stop~ammo 5
        stop~him 9 stop~me -6 supp- 9 suppressing 8 suppressing+$ 7 talk- -4 talking+$ -5 term- 10 terminate 8 terminate+%kind 8 that's 6
        that's+enough 12 that's~down 5 that- 9 the 25 the+%kind 6 the+blasting 5 the+firefight 6 the+gunfire 9 the+shooting 9 the+trigger
        11 them+$ 10 tipt- -5 tiptoeing -5 trig- 14 trigger 14 trigger+$ 10 trigger+a 5 upstairs -4 wast- 8 wasting 8 wasting+ammo 6 weap-
        12 weapon 5 weapon+down 6 weapons 7 weapons+down 5 with 8 you're+shooting 5 you're~friendlies 6 you're~stop 6 your 14 your+%kind 9
        your+guns 11 your+weapons 5
      cover: |
        #1 26 #2 46 #3 34 #4 16 #5 10 #6 6 #7 10 #9 -5 %C 69 %K 96 %P 8 %T 49 %U 15 %foe 12 %foe+$ 7 %foe+at 6 %foe+comes 7 %foe+on 10
        %foe+our 8 %foe~%kind 8 %foe~the -9 %ground 14 %ground+$ 15 %ground+c 5 %ground+in 10 %ground+is 7 %ground+the -4 %ground+your 5
        %ground~at 8 %ground~weapons 5 %kind 19 %kind+$ 14 %kind+%opening 10 %kind+hostage 5 %kind+of 6 %kind+on -6 %kind+security 8
        %object 9 %object+$ 7 %opening 16 %opening+$ 15 %opening+covered 6 %opening+is 6 %opening+that 5 %opening~covered 6 %room 10
        %room+$ 8 %room+under 6 %side 13 %side+$ 12 %side+%ground 9 * 132 -ay 12 -ce -6 -ed 9 -en 6 -es 6 -ey 7 -ht 7 -ld 6 -le 10 -ne 10
        -nk 8 -or 5 -ow 7 -ps 5 -rd -5 -re 7 -rs 13 -se -6 -ts 6 -ty 14 -ut 5 -ws 6 -ys 9 1 4 1+$ 5 ^%C$ 10 ^%C%C 7 ^%C%K 7 ^%C%T 5 ^%K$
        15 ^%K%C 24 ^%K%K 14 ^%K%T 15 ^%K%side 8 ^%T%C 7 ^%T%P 5 ^%T%ground 9 ^%T%kind 10 ^%U%K 8 ^%foe%K 6 ^%ground%C -5 ^%kind%K 8
        ^%object%K 4 ^%opening%P 5 ^+a 4 ^+after 6 ^+aim 11 ^+aiming 6 ^+an 5 ^+at 7 ^+bead 6 ^+check 7 ^+cover 10 ^+covering 6 ^+don't 6
        ^+eye 9 ^+eyes 16 ^+face 13 ^+for 8 ^+guns 9 ^+hold 9 ^+in 5 ^+lock 9 ^+looking 7 ^+make -4 ^+me 12 ^+monitor 6 ^+muzzle 6
        ^+nobody 6 ^+nothing 5 ^+observe 6 ^+our 6 ^+pay 6 ^+prep 7 ^+protect 5 ^+provide 5 ^+pull 4 ^+scan 5 ^+secure 6 ^+sights 5
        ^+stare 10 ^+stay 5 ^+surveil 6 ^+tabs 17 ^+take 5 ^+the 10 ^+watch 14 ^+you've 7 ^+your 8 ^-'t 9 ^-ch 7 ^-ct 5 ^-ds 7 ^-dy 8 ^-er
        11 ^-ey 5 ^-il 6 ^-in 6 ^-nd -4 ^-ng 10 ^-nt 7 ^-rd 5 ^-re 5 ^-ss 5 ^-ts 7 ^-ve 6 ^a 7 ^after 5 ^aim 15 ^aiming 9 ^an 8 ^at 6
        ^bead 11 ^check 10 ^cover 12 ^covering 6 ^do 7 ^don't 8 ^eye 11 ^eyes 13 ^face 12 ^go -5 ^guns 12 ^hold 10 ^lock 9 ^looking 5 ^me
        14 ^monitor 5 ^muzzle 6 ^nobody 6 ^observe 6 ^our 5 ^pay 6 ^point 7 ^prep 5 ^protect 6 ^rear 9 ^secure 7 ^sights 7 ^stare 7
        ^surveil 5 ^survey 5 ^tabs 12 ^take 5 ^the 7 ^train 7 ^watch 13 ^you've 8 ^your 7 a 5 a+%foe 11 a+%ground -5 a+bead 7 afte- 5
        after 5 after+the 9 after~%kind 10 after~%opening 5 aim 16 aim+at 7 aim+for -4 aim+the 7 aim+there 9 aimi- 10 aiming 9 aiming+at 8
        aiming~him 5 aim~%kind 6 alle- 6 alley 9 an 7 an+eye 8 angl- 16 angle 10 angle+$ 11 anyo- 9 anyone 9 anyone+at 4 anyt- 5 anything
        6 an~%object 5 an~behind 7 an~the 5 an~us 7 appr- -5 approach -4 arc+is 7 at 11 at+him 7 at+the 5 at+where 16 atte- 7 attention+to
        8 at~%ground 9 at~%opening -8 away 8 away+from 9 a~%foe 14 a~angle -4 a~on 16 a~the 8 back 8 be+ready 5 bead 17 bead+on 11 behi- 8
        behind 7 behind+us 10 be~%foe 4 be~at 9 be~the 6 cent- 6 chec- 7 check 7 check~%opening 5 check~six 4 come- 17 comes 15 comes+down
        6 coming+in 5 corn- 10 corner 5 corners 4 corr- 6 corridor 6 cove- 15 cover 14 cover+$ 10 cover+%kind -7 cover+%side 11 cover+my
        -6 cover+off 5 cover+our 5 cover+that 5 cover+the 13 covered 9 covered+$ 13 covering 5 covering+%side -5 covering+that 6
        covering+the 6 covering~%opening 10 covers+the 5 covers~%ground 5 cover~%ground 11 cover~%kind 8 cover~%opening 7 cover~%room 7
        cover~hostage 4 cover~the 7 do 5 do+not 6 don'- 8 don't 9 don't+$ 10 don't+look 6 don't~%foe 5 don't~from 6 don't~off 5 don't~the
        5 don't~your 4 door 15 door- 6 down 7 down+$ -5 down+%kind 6 down+that 5 do~away 5 do~eyes 6 do~from 7 do~look 7 do~off 6 do~take
        5 driv- 4 driveway 5 each -4 eye 13 eye+on 10 eyes 21 eyes+%side 10 eyes+glued 6 eyes+off 11 eyes+on 7 eyes~%foe -6 eyes~%ground
        10 eyes~%room 5 eyes~that 6 eyes~the 13 face 15 face+the 13 face~%kind 7 face~%opening 8 fire -7 flan- 9 flank 6 focu- 7 focused 8
        focused+on 7 for 16 for+anyone 13 for+anything 9 for+them 11 from+%foe 7 from+it 5 fron- 5 front 6 gard- 9 garden 8 gets 10 glued
        5 go -4 grou- -5 ground -5 gun 14 guns 12 guns+on 8 guns~%opening 5 guns~the 6 hall 8 hall- 11 hallway 11 her+$ 5 here 12 here+$ 7
        him 6 him+$ 9 hold 7 hold+an 5 hold+that 10 hold~angle 8 hold~on 5 hold~sightline 8 hold~the 5 host- 8 hostage 8 hostage+$ 9 in 8
        in+on 6 in+sight 5 in+view 7 in+your 6 inside 5 is 9 is+covered 5 it 4 it+$ 6 left 11 lock 7 lock+down 5 lock~%ground -7
        lock~%opening 7 lock~angle 10 look 9 look+away 11 look- 13 looking+at 6 looking~%opening 5 looking~the 4 lookout 11 marker 5 me 9
        me+$ 13 moni- 7 monitor~%ground 5 move -5 muzz- 7 muzzle 5 muzzle+on 7 muzzle~that 5 my -7 my+%ground -7 my+%opening -5 my+six -5
        nobo- 8 nobody 6 nobody+gets 14 nobody~it 11 not 9 not+$ 12 not+look 5 nothing+comes 8 nothing~that 5 obje- 4 objective 6 obse- 12
        observation 7 observation+$ 8 observe+the 6 observe~%ground 5 of+the -6 on 15 on+it 6 on+that 10 on+the 8 on+them 10 onto 8
        onto+the 6 opposite 7 our 14 our+%ground 12 our+six 10 out 5 out+$ -6 out+behind 7 out+for 9 pay 8 pay+attention 5 pay~the 7
        pay~to 8 peeled 6 plan -6 poin- 8 pointed 5 posi- -5 prep+aim 6 prep~the 7 pressure -5 pressure+on -5 prot- 6 protect~%ground 5
        pull 4 put~%foe 6 ready+for 5 rear 20 repl- -5 replay -5 replay+$ -6 resp- 6 responsibility 6 responsibility+for 4 rifl- 5 rifles
        5 righ- 6 right 5 road 5 rooftops 6 scan 7 scan+the 6 scan~%ground 5 sect- 6 sector 7 secu- 14 secure+your 7 security 17
        security+$ 18 shadows -5 sigh- 21 sight 7 sight+$ 7 sightline 11 sightline+$ 6 sights 17 sights+$ 6 sights+on 9 six 6 six+$ 9
        smok- -5 squad 6 stai- 9 stairs 14 star- 8 stare 8 stare+down 7 stay 6 stay+focused 9 stay- 6 stay~on 10 stay~that 9 stea- -4
        stre- 6 street 7 surv- 8 surveil~%ground 7 survey+the 6 tabs 9 tabs+on 16 tabs~the 6 take 7 take+responsibility 8 take+that 13
        take+your 5 take~%opening 7 take~angle 7 take~for 6 tall 5 that 12 that+%ground 5 that+%opening 12 that+angle 13 that+sightline 6
        that~in 5 that~view 5 the 27 the+%foe 5 the+%ground 13 the+%kind 10 the+%opening 10 the+%room 8 the+%side 8 the+hostage 4 the+plan
        -5 the+replay -5 their -5 them 12 them+$ 7 them+here 10 ther- 10 there 8 there+$ 9 the~%kind -6 the~%opening 9 the~covered 10
        the~in 5 the~observation 7 the~on -5 the~sight 6 the~under 8 the~watch 10 this+way 6 towa- 10 towards 10 towards+there 11 trailer
        -6 train 6 tree- 7 treeline 6 truc- 4 trucks 5 unde- 7 under 6 under+observation 6 under+watch 5 up+it 6 up+this 9 upst- 8
        upstairs 7 us 6 us+$ 7 van 7 vip 5 watc- 15 watch 14 watch+$ 6 watch+%side 8 watch+behind 7 watch+from -8 watch+my -9 watch+on 5
        watch+our 6 watch+over -5 watch+that 9 watch+the 12 watch+your -6 watched 8 watch~%ground 10 watch~%opening 7 watch~%side 6
        watch~hostage 6 watch~replay -5 watch~us 7 way+$ 5 wind- 11 window 7 windows 9 witness 7 you've 7 you've+got 8 you've~%side 5 your
        8 your+%ground 11 your+arc 5 your+eyes 12 your+sights 9 your~%ground 7 your~glued 5 your~is 8 your~on 6 your~the 10 your~this 5
        zero 5 zero~%opening 6 zero~on 7 zero~the 5
      cover_me: |
        #1 27 #2 48 #3 34 #4 16 #5 5 %C 69 %K 97 %T 50 %foe 14 %foe+$ 9 %foe+me 7 %foe+off 7 %foe+piece 6 %foe~me 9 %foe~on 7 %ground 4
        %ground+$ 7 %kind 19 %kind+$ 12 %kind+here 6 %kind+into -5 %kind+me 19 %kind+off 7 %kind~up 15 * 133 -'t 7 -ar 6 -ce 6 -ed 9 -ht
        -5 -ks 9 -ld 5 -nd -9 -nk 5 -nt -4 -rd 12 -rs -4 -rt 5 -up 6 -ve 5 ^%C$ 11 ^%C%C 10 ^%C%K 15 ^%K$ 15 ^%K%C 27 ^%K%K 11 ^%K%T 16
        ^%K%U -5 ^%K%kind -4 ^%P%T 10 ^%T$ 8 ^%T%C 11 ^%T%K 6 ^%T%T 6 ^%T%foe 5 ^%T%kind 19 ^%U%C -7 ^%foe%C 5 ^%kind%C 12 ^+%foe 12
        ^+%ground -4 ^+%kind 7 ^+after 6 ^+an 8 ^+backup 13 ^+be 5 ^+cover 10 ^+covering 10 ^+do 9 ^+don't 8 ^+escort 5 ^+gimme 10 ^+give
        9 ^+go -4 ^+got 7 ^+help 8 ^+him 9 ^+i 13 ^+me 8 ^+my 10 ^+nobody 7 ^+out 12 ^+protect 9 ^+protection 8 ^+provide 8 ^+screen 8
        ^+shield 9 ^+some 8 ^+stop 6 ^+support 12 ^+them 6 ^+watch 13 ^-'t 8 ^-ct 7 ^-de 7 ^-dy 8 ^-en 6 ^-er 14 ^-ld 7 ^-me 8 ^-ng 9 ^-on
        5 ^-rd 9 ^-rt 13 ^-up 9 ^after 7 ^an 10 ^back 9 ^backup 12 ^cover 15 ^covering 7 ^defend 7 ^don't 11 ^escort 11 ^gimme 9 ^give 5
        ^got 5 ^guard 5 ^help 13 ^him 10 ^i 13 ^me 7 ^my 11 ^on -5 ^out 10 ^protect 5 ^protection 9 ^provide 8 ^screen 9 ^shield 9
        ^shooting -4 ^some 8 ^stay 5 ^support 11 ^them 8 ^this 5 ^watch 13 abov- -4 advance+$ 5 afte- 8 after 6 after+me 9 aliv- 12 alive
        11 alive+$ 10 an 11 an+eye 8 an~on 7 an~out 7 an~us -5 arse 9 arse+$ 5 at -5 away+from 7 back 19 back- 12 backup 13 backup+$ 18
        behi- -7 behind -5 be~bodyguard 8 body- 11 bodyguard 12 bodyguard+$ 9 bodyguard+me 5 clea- 4 clear 5 clear+$ 6 coul- 7 could 9
        could+use 6 cove- 19 cover 15 cover+$ 12 cover+%kind -6 cover+here 10 cover+me 16 cover+my 18 cover+up -5 cover+us 6 covered 8
        covered+$ 10 covering 13 covering+$ 5 covering+%kind -5 covering+me 12 cover~%foe 5 cover~cover -4 defe- 8 defend 7 do 4 do+not 6
        don'- 11 don't 9 don't+$ 14 don't+get 7 down+$ -4 draw+%kind 5 draw~me 7 draw~off 7 esco- 11 escort 12 escort+me 6 exit 6 eye 13
        eye+on 7 eye+out 7 flan- 8 from+of 5 get 4 get+shot 5 gimm- 11 gimme 11 give+me 8 give~a 7 give~cover 6 give~here 9 go -4 got+my 5
        got+to 8 got~covering 7 got~have 5 got~me 6 guar- 9 guard 11 guys 6 hand 12 have 6 have+you 5 heat 8 heat+off 5 help 18 help+$ 12
        help+here 7 help+me 6 here 6 here+$ 8 him 8 him~me 7 him~of 5 hit+$ 7 i 12 i+could 8 i+don't 9 into -7 into+cover -5 it -6 i~get 8
        i~hit 6 i~shot 9 i~some 7 i~use 5 lead- 6 leader 9 me 25 me+$ 22 me+alive 10 me+cover 11 me+covered 15 me+in 8 me+protected 5
        me+safe 10 me+up 13 me~%foe 8 me~piece 5 more -4 my 22 my+$ 5 my+%ground 9 my+%kind 21 my+%opening 6 my+arse 7 my+bodyguard 6
        my+six 5 nobo- 8 nobody 8 nobody+shoots 5 nobody~me 11 nobody~up 5 not+$ 13 off 16 off+$ -6 off+me 20 off+my 5 on 8 on+%foe 10
        on+me 5 one 8 our -6 out 10 out+$ 10 out+behind -5 out+for 7 out~me 5 over 7 over+me 10 piec- 8 piece 6 piece+$ 10 posted -5
        posted+$ -4 prot- 18 protect+$ -5 protect+me 13 protect+my 7 protected 6 protected+$ 6 protection 9 protection+$ 10 protect~ass 5
        prov- 7 provide 10 provide+cover 8 safe 11 safe+$ 14 screen 8 screen+me 9 shie- 9 shield 7 shield+me 6 shoo- 10 shooting 6
        shooting+me 7 shoots 8 shoots+me 12 shot 5 shot+$ 7 snea- 6 snip- -4 sniper -5 some 9 some+backup 6 some+cover 13 some+help 6
        some~here 13 stand+%foe 4 stand~me 5 stay+on 9 stay~%foe 11 stop 6 stop+them 7 stop~me 7 stop~shooting 8 supp- 8 support 13
        support+$ 9 support+me 6 take -6 that -5 the+heat 7 them 10 them+$ -5 them+away 7 them+off 10 them+shooting 7 them~%kind 5
        them~from 7 them~me 9 them~my 5 the~off 5 this~me 4 this~off 5 to+cover -5 up+on 6 us 11 us+$ 9 use+some 5 watc- 12 watch 11
        watch+$ -4 watch+me -9 watch+my 23 watch+out 11 watch+over 4 watch~%ground 8 watch~%kind 13 watch~me 8 watch~six 7 with -4
        you+covering 7 your -8
      defensive: |
        #1 25 #2 47 #3 37 #4 18 #5 11 %C 67 %K 99 %T 44 %U 25 %foe 7 %foe+up 15 %ground 8 %ground+of 6 %kind 16 %kind+$ 6 %kind+more 5
        %kind+risky 8 %kind+the 6 %room 10 %room+$ 4 * 133 -ce 10 -cy 8 -dy 7 -es 11 -gs 9 -it 8 -ks 7 -ky 15 -le 8 -ly 11 -nd 5 -ns 11
        -nt 6 -on 15 -ot -5 -rd -5 -rs -5 -ss 8 -st 12 -ul 12 -us 7 -ve 20 ^%C%C 8 ^%C%K 14 ^%C%T 9 ^%C%U 10 ^%K$ 12 ^%K%C 26 ^%K%K 19
        ^%K%T 5 ^%K%U 7 ^%K%kind 9 ^%T%C 7 ^%U$ 8 ^%U%C 12 ^%U%U 5 ^%U%kind 6 ^%foe%C 13 ^%kind%U 8 ^%room%C 4 ^+%foe 8 ^+%kind 6 ^+%room
        8 ^+batten 8 ^+be 7 ^+calm 4 ^+careful 10 ^+circle 6 ^+defence 8 ^+defensive 7 ^+dial 6 ^+do 5 ^+don't 9 ^+ease 12 ^+fight 7
        ^+fortify 12 ^+go 6 ^+heroics 9 ^+less 6 ^+let 8 ^+nothing 9 ^+on 5 ^+play 15 ^+pretty -6 ^+prioritise 9 ^+protect 5 ^+rein 7
        ^+round 7 ^+safety 5 ^+set 6 ^+stay 13 ^+stop 5 ^+survival 5 ^+switch 6 ^+take 9 ^+tone 9 ^+turtle 12 ^+unnecessary 7 ^+yourselves
        7 ^-'t 8 ^-al 5 ^-cs 10 ^-ct 4 ^-er 4 ^-fy 11 ^-ht 6 ^-le 8 ^-ly 5 ^-nd 5 ^-rd 10 ^-ry 6 ^-se 7 ^-ty 5 ^-ul 9 ^-us 8 ^-ve 9
        ^batten 9 ^be 9 ^bunker 11 ^calm 7 ^careful 10 ^defence 10 ^defensive 8 ^dial 6 ^do 6 ^don't 10 ^ease 9 ^fight 9 ^focus 10
        ^fortify 11 ^go 8 ^guard 11 ^heroics 11 ^less 10 ^low 7 ^nothing 10 ^on 7 ^only -4 ^play 14 ^pretty -5 ^prioritise 7 ^protect 5
        ^rein 8 ^round 7 ^safety 7 ^set 6 ^stay 12 ^stop 6 ^survival 7 ^take 8 ^tone 12 ^turtle 13 ^unnecessary 7 ^yourselves 4 a 9
        a+%kind 5 a+defensive 9 a+hero 7 aggr- 15 aggression 13 aggression+$ 11 aggressive 8 aggressive+$ 9 aggressively -6 aggressively+$
        -6 aliv- 8 alive 6 alive+$ 7 any+chances 5 atta- 6 attack 6 back 6 batt- 6 batten 10 batten+down 10 be 16 be+a 6 be+careful 5
        be+heroes 7 be+prudent 7 be+reckless 8 be+wary 14 bein- 10 being 6 being+aggressive 7 being+cautious -6 being+reckless 8 bunk- 12
        bunker 13 calm 6 calm+it 8 calm~down 8 care- 18 careful 19 careful+$ 16 carefully 7 caut- 17 caution 14 caution+$ 20 cautious 8
        cautious+$ 8 cautiously 5 cautiously+$ 6 chan- 11 chances 10 chances+$ 11 circ- 7 circle 8 circle+the 9 circle~wagons 7 come 11
        come+to 9 cons- 10 conservative 8 conservative+$ 7 conservatively 9 conservatively+$ 8 cool 7 cool+$ 5 defe- 30 defence 19
        defence+$ 15 defence+mode 4 defence+only 6 defending 4 defense 5 defense+$ 7 defensive 24 defensive+$ 16 defensive+%ground 6
        defensive+driving -6 defensive+mindset 6 defensive+posture 9 defensive+stance 5 defensively 11 defensively+$ 11 dial 7 dial+%kind
        7 dial~aggression 9 dial~the 9 dig 11 do 7 do+not 5 don'- 12 don't 9 don't+$ -7 don't+be 6 don't+being 5 don't+overcommit 10
        don't+overextend 6 don't+push 9 don't+rush 9 don't+take 11 don't~aggressive 7 don't~chances 7 don't~hero 7 don't~in 4 don't~luck 9
        don't~risky 5 don't~your 6 down 12 down+$ 8 down+the 6 do~be 6 do~get 7 do~in 7 driv- -7 driving -6 ease 10 ease+off 8
        ease~aggression 6 ease~attack 8 ease~the 10 fanc- 9 fancy 8 fancy+$ 10 figh- 7 fight 6 fight+it 5 firs- 10 first 14 focu- 8 focus
        8 focus+on 6 for 5 for+time 6 fort- 13 fortify 12 fortify+$ 15 get 7 get+killed 6 go 6 go+defensive 10 go+turtle 10 go~defensive 7
        guar- 7 guard 11 hero 7 hero+$ 7 hero- 15 heroes 6 heroics 10 heroics+$ 13 in 6 in+$ 16 it 9 it+$ -8 it+aggressive -5
        it+aggressively -5 it+cautious 5 it+cool 6 it+down 11 it+steady 12 kill- 8 killed 10 killed+$ 6 less 10 less+aggression 7
        less+aggressive 10 less~please 6 let 7 let+them 9 let~come 9 let~to 11 litt- 5 low 7 luck 8 luck+$ 9 mind- 4 mindset+$ 5 minimise
        4 mode 8 mode+$ 5 more 6 more+careful 5 no 5 not 10 not+be 5 not+get 4 noth- 10 nothing 8 nothing+fancy 8 of+caution 6 off 5
        off+the 8 on 9 on+the 10 only+shoot -5 on~caution 6 on~defensive 7 on~of 6 over- 12 overcommit 11 overcommit+$ 8 overextend 11
        overextend+$ 13 pass- 7 passive 8 passive+$ 7 play 16 play+conservatively 4 play+for 8 play+passive 7 play+safe 6 play~aggressive
        -6 play~cool 6 play~time 8 posi- 6 post- 5 posture+$ 5 pret- -5 pretty -6 prio- 6 prioritise 9 prioritise+staying 4
        prioritise+survival 5 prioritise~alive 5 proceed+with 6 proceed~caution 7 protect 5 protect+yourselves 5 protect~%kind 7 prud- 7
        prudent 12 prudent+$ 8 push 5 push+your 8 reck- 13 reckless 9 reckless+$ 8 rein 6 rein+it 8 rein~in 9 risk- 14 risks 10 risks+$ 8
        risky 16 risky+$ 15 round 6 round+defence 6 rush 11 rush+in 15 safe 14 safe+$ 15 safe- 10 safer 6 safety 10 safety+%kind 13 set 6
        set+up 7 set~a 8 set~defensive 5 shoo- -5 shoot -5 stay 9 stay+alive 7 stay+cautious 6 stay+safe 8 stay- 5 staying 7 staying+alive
        7 stay~cautious 5 stea- 6 steady 5 steady+$ 10 stop 6 stop+being 12 stop~cautious -4 stop~reckless 8 surv- 10 survival 11 switch 5
        switch+to 5 switch~defence 11 take 9 take+any 6 take+don't 4 take+it 6 take~steady 9 take~take 6 the 22 the+%ground 5
        the+aggression 11 the+attack 6 the+defensive 12 the+wagons 7 them+come 11 thin- 8 things 11 time 6 time+$ 9 to 9 to+defence 5
        to+us 10 to+you 5 tone 8 tone+it 8 turt- 19 turtle 17 turtle+$ 13 turtle+mode 5 turtle+up 6 unne- 9 unnecessary 9
        unnecessary+risks 6 up 10 up+$ 10 up+a 10 use+caution 6 wago- 7 wagons 9 wagons+$ 6 wary 11 wary+$ 8 with+caution 7 your+luck 7
        your- 11 yourselves 10 yourselves+%kind 7 yourselves+safe 9
      engage: |
        #1 24 #2 46 #3 35 #4 18 #5 9 #6 8 #7 9 #8 5 %C 67 %K 97 %P 4 %T 50 %U 16 %foe 19 %foe+$ 15 %foe+%ground 5 %foe+him 5 %foe+is 8
        %foe+needs 5 %foe+on 7 %foe+out 5 %foe+to 8 %foe~%foe 7 %foe~%ground 5 %foe~to 6 %foe~you 5 %ground 13 %ground+$ 7 %ground+him 10
        %ground+over 7 %kind 20 %kind+$ 5 %kind+%kind 6 %kind+%room 4 %kind+at 8 %kind+by 5 %kind+of -6 %kind+on 16 %kind+out 5 %kind~%foe
        7 %kind~%object 9 %kind~on 11 %kind~the 11 %object 15 %object+$ 11 %object+out 6 * 133 -al 7 -an 5 -at 4 -ck 9 -ct -5 -ds 15 -dy
        -5 -el 5 -er 10 -et 9 -ht -6 -le -9 -ne 4 -ng -10 -nt 8 -ol 4 -ow 6 -rd 10 -re 5 -se 5 -ta 5 -th 7 ^%C%C 11 ^%C%K 7 ^%K$ 11 ^%K%C
        28 ^%K%T 17 ^%K%foe 7 ^%K%kind 7 ^%T%K -6 ^%T%foe 7 ^%U%C 11 ^%U%T 5 ^%foe%T 8 ^%foe%U -5 ^%foe%ground 5 ^%ground%C 8 ^%kind%C 6
        ^%kind%foe -7 ^%kind%kind 6 ^+%foe 9 ^+%kind 5 ^+a -5 ^+at -4 ^+attack 13 ^+blast 9 ^+blow 11 ^+bring 7 ^+clap 7 ^+clip 7 ^+deal 6
        ^+destroy 7 ^+don't -6 ^+drop 6 ^+engage 10 ^+execute 9 ^+fight 7 ^+finish 10 ^+focus 9 ^+go 8 ^+handle 7 ^+him 8 ^+hit 8 ^+ice 8
        ^+kill 12 ^+lay 5 ^+let 5 ^+light 7 ^+mow 10 ^+murder 7 ^+neutralise 6 ^+pin -5 ^+plug 10 ^+prioritise 5 ^+put 7 ^+remove 9 ^+rid
        5 ^+shift 5 ^+shoot 11 ^+silence 6 ^+smoke 11 ^+snipe -7 ^+take 10 ^+the -5 ^+them 10 ^+unload 6 ^+waste 8 ^+wipe 8 ^+your 5 ^-'t
        -6 ^-ad 5 ^-ck 12 ^-et 9 ^-ft 5 ^-ge 7 ^-ht 14 ^-ke 9 ^-lt 6 ^-nd -5 ^-ot 7 ^-oy 9 ^-pe -5 ^-re -6 ^-rn 4 ^-ry 4 ^-sh 9 ^-st 8
        ^-te 15 ^-us 10 ^at -5 ^attack 14 ^blast 7 ^blow 12 ^bring 6 ^clap 9 ^clip 9 ^crap 7 ^cuff -5 ^deal 7 ^destroy 8 ^don't -7 ^drop 7
        ^end 7 ^engage 8 ^execute 7 ^eyes -5 ^fight 6 ^finish 13 ^fire 5 ^flank -4 ^focus 11 ^go 7 ^gun 9 ^handle 10 ^him 6 ^hit 6 ^hunt 6
        ^ice 10 ^kill 15 ^lay 4 ^light 8 ^mow 12 ^murder 9 ^neutralise 6 ^off 8 ^one -8 ^open 8 ^pin -5 ^plug 8 ^put 10 ^remove 5 ^shift 5
        ^shoot 10 ^smoke 7 ^snipe -6 ^sniper -5 ^sort 6 ^take 9 ^target 13 ^terminate 5 ^that 5 ^the -5 ^them 11 ^unload 5 ^waste 7 ^wipe
        5 ^your 4 a+%foe -4 a+bullet 5 abov- 8 above 9 above+me 7 after+the 5 any -6 any+%foe -5 assault 4 assault~%foe 5 at 7 at+%kind 5
        at+him -7 at+the 5 at+them 6 at+will -6 atta- 12 attack 11 attack+$ 12 attack+the 7 back -5 blas- 10 blast 8 blast+it 6
        blast~%object 4 blok- 5 bloke 9 blow 14 blow+him 11 blow+them 5 blow~away 10 blow~up 9 both 8 both+the 8 brin- 6 bring 7
        bring+that 6 bring~%object 6 bring~down 6 bring~the 7 bull- 8 bullet+on 5 bullets 5 care 10 care+of 9 chec- 4 checkpoint 5 clap 8
        clap+him 9 clip 11 clip+him 7 close -5 cont- -7 cove- -4 cover -4 crap 7 crap~%foe 5 cuff -5 cuff+that -5 cuff~%foe -6 cut~out 4
        dead 10 dead+$ 10 deal 5 deal+with 7 deal~%kind 5 deal~the 5 delta+$ 4 dest- 7 destroy 5 die 8 die+$ 9 dire- 6 dog -8 don'- -5
        don't -7 down 10 down+$ 9 down+him 6 down+the 10 driv- 6 driver 7 drop 11 drop+him 7 drop~%foe 7 end 12 enga- 11 engage 11
        engage+$ 5 engage+%foe 7 engage+all -5 engage+the 6 engage~%foe 5 engage~%kind 8 engage~%room 5 engage~the 9 exec- 4 execute 7
        execute+him 7 eyes -4 figh- 7 fight 11 fight+them 14 fini- 8 finish 10 finish+him 5 finish~%foe 4 finish~%kind 9 finish~the 10
        fire 18 focu- 12 focus 9 focus~%foe 5 focus~on 4 fool 11 fool+$ 7 from -9 get 13 get+him 7 get+them 10 go 7 go+after 5 go+for 5
        go+get 11 go~%foe 9 go~them 5 guar- 8 guard 6 gun 8 gunn- 12 gunner 9 guy 19 hand- 5 handle 8 handle+those 7 handle~%foe 5
        handle~%kind 10 have 12 have+it 11 helicopter 4 her 15 her+$ 11 her+above 8 here 6 here+$ 8 her~to 5 him 24 him+$ 21 him+at 6
        him+away 5 him+dead 10 him+down 18 him+have 10 hit 5 hit+%kind 5 hit+the 7 hit~%foe 13 hit~%object 5 hit~behind 5 hunt 5 hunt+him
        7 ice 8 ice+him 7 in 6 in+$ -5 in+the 7 infa- 6 infantry 4 into 6 into+them 11 is 7 is+him 5 it 5 it+$ 10 kill 15 kill+him 6
        kill+the 4 kill+them 11 kill~%foe 8 kill~the 5 knock+out 8 lay 7 lay+into 7 lay~them 6 lead- 5 leader 6 let+her 5 let+him 7
        let+them -8 let~have 8 let~it 8 let~out -5 leve- 8 level 7 ligh- 4 light 5 light+them 8 light~up 10 make+him 6 make~dead 7 marker
        5 mow 10 mow+them 7 mow~down 9 murd- 9 murder 8 murder~%foe 5 my 7 my+%ground 9 need- 14 needs 9 needs+to 12 neut- 6 neutralise 9
        neutralise+the 7 neutralise~%foe 8 north 5 of 6 of+that 7 of+the 10 off~%foe 7 on 8 on+the 9 on+them -6 one -5 open 7 out 12 out+$
        10 out+the 8 over+there 5 patr- 5 plug 8 plug+him 10 prio- 8 prioritise 6 prioritise+the 5 prioritise~%foe 5 put 9 put+%foe -4
        put+him 5 put+rounds 5 put+some 7 put~%foe 10 put~bullet 5 put~in 9 put~the 9 red 5 remo- 8 remove 8 remove~%foe 7 retu- 7 return
        6 return+%kind 8 return~on 5 return~the 5 rid+of 6 rid~%foe 6 rid~the 6 roof 5 roun- 7 rounds+in 7 runn- 8 runner 6 seco- 5
        shift~%kind 5 shoo- 12 shoot 14 shoot+at 14 shoot+the 6 shooter 8 shoot~%foe 7 shoot~%opening 5 shoot~the 6 shoot~them 7 shot -5
        sile- 4 silence 5 silence+that 5 silence~%foe 4 slot+the 5 smok- 18 smoke 15 smoke+off -6 smoke+that 7 smoke~fool 9 smoke~here 7
        smoke~the -6 snipe -8 sniper 6 snipe~%foe -5 sort 7 sort+out 7 stat- 5 switch~%foe 5 tag 5 take 10 take+care 8 take+him 14
        take+out 11 take+them -7 take- 8 taken 9 take~%foe 7 take~of 15 take~out 10 take~that 5 take~the 8 take~them 5 targ- 12 target 10
        tech- 7 technical 8 terminate 7 that 14 that+%foe 9 that+%object 8 that+%opening -5 that+fool 10 the 26 the+%foe 21 the+%ground 11
        the+%kind 11 the+%object 7 the+%opening 9 them 17 them+$ 16 them+down 10 them+have -5 them+out 6 them+up 5 them~to 5 this -5
        this+%foe -5 thos- 7 those 9 those+%kind 10 thre- 5 to 5 to+$ 5 to+die 9 truc- 10 truck 5 turr- 6 turret 6 two 9 unlo- 6 unload 7
        unload+on 5 up 5 up+$ 8 up+at -5 upon 6 wast- 8 waste 8 waste+them 10 way -5 wayp- 4 waypoint 5 whack~%foe 5 where 4 where+you 6
        will -6 wind- 5 window 6 wipe 7 wipe+them 5 wipe~out 6 with+the 4 your+%foe 8 your+%side 6 your~him 5 your~is 9
      fall_in: |
        #1 28 #2 50 #3 35 #4 19 #5 5 #7 -8 %C 70 %K 95 %P -4 %T 48 %U 11 %ground 11 %ground+$ 10 %ground+after 8 %ground+me 6 %kind 17
        %kind+$ 8 %kind+here 13 %kind+me -7 %kind+on 6 %kind+to 9 %kind+with 6 %kind~formation 8 %kind~me 8 %kind~the 5 %kind~up -7
        %object -6 %object+$ -4 %shape -6 * 134 -en -5 -er -6 -ht -4 -nd 9 -ng 6 -nt -5 -on 8 -ow 8 -up 9 ^%C$ 13 ^%C%C 12 ^%C%K -6 ^%C%T
        12 ^%K$ 11 ^%K%C 29 ^%K%K 5 ^%K%T 10 ^%K%kind 5 ^%T$ 8 ^%T%C 16 ^%T%K 8 ^%U%C -5 ^%ground%C 8 ^%kind$ 8 ^%kind%C 7 ^+%kind 11
        ^+accompany 5 ^+assemble 13 ^+bear -5 ^+behind 11 ^+bring 7 ^+catch 15 ^+close 7 ^+collapse 5 ^+come 17 ^+fall 14 ^+follow 9
        ^+form 11 ^+gather 9 ^+go 7 ^+group 9 ^+join 6 ^+me 10 ^+meet 6 ^+muster 8 ^+on 8 ^+over 11 ^+regroup 13 ^+rejoin 13 ^+report 6
        ^+return 8 ^+stack -5 ^+stay 9 ^+stick 8 ^+tag 6 ^+talk -5 ^+this 12 ^+up 10 ^+where 10 ^+with 7 ^+your 7 ^+yourself 5 ^-ch 6 ^-er
        6 ^-il 8 ^-in 11 ^-le 11 ^-lf 5 ^-ly 10 ^-ng 7 ^-ny 4 ^-ow 11 ^-re 6 ^-rn 8 ^-se 7 ^-up 18 ^-ve -6 ^assemble 13 ^at 8 ^back 14
        ^behind 9 ^beside 6 ^bring 7 ^catch 8 ^close 5 ^collapse 7 ^come 14 ^fall 14 ^follow 13 ^following 8 ^form 11 ^gather 8 ^go 5
        ^group 7 ^ignore -5 ^join 9 ^leave -5 ^make 5 ^me 5 ^meet 7 ^muster 5 ^on 9 ^over 10 ^place 6 ^rally 12 ^regroup 14 ^rejoin 14
        ^report 6 ^return 7 ^same -5 ^stay 7 ^stick 8 ^tag 6 ^this 14 ^trail 10 ^up 9 ^where 7 ^with 8 ^your 5 ^yourself 5 a -7 accompany
        5 accompany+me 5 alon- 9 along 12 along+$ 14 ass 6 ass+over 6 asse- 16 assemble 14 assemble+$ 11 at+my 11 back 20 be+my 5
        bear+with -7 behi- 12 behind 9 behind+me 16 besi- 6 beside 6 beside+me 6 be~shadow 9 brin- 7 bring 6 bring+it 6 bring~%kind 6
        bring~here 6 catc- 13 catch 11 catch+up 8 clos- 13 close 10 close+behind 6 close+on 9 close~me 9 coll- 6 collapse+on 6 come 13
        come+$ -5 come+%kind 14 come+along 6 come+here 6 come+to 7 come~me 11 come~papa 10 comi- 4 coming+with 8 down -5 fall 12 fall+in 9
        fall~%shape 5 fall~behind 7 fall~me 7 find 4 find+me 6 foll- 14 follow 16 follow+it -7 follow+me 15 follow+my 6 following 5
        following+me 7 follow~%kind 5 for -5 form 13 form+up 6 form- 8 formation 11 formation+$ 9 form~me 6 from -5 gath- 11 gather 12
        gather+round 8 glue- 7 go 9 go+easy -6 go+where 20 grou- 8 group 13 group+up 6 heel- 5 heels 5 heels+$ 5 here 15 here+$ 15
        huddle+on 6 huddle~me 5 ignore -5 in 5 in+%shape 6 in+formation 8 in+on 5 it -9 it+$ -11 join 9 join+me 6 kill -5 lead 7 lead+$ 8
        leav- -5 like 5 like+glued 5 make~%kind 5 make~me 6 make~to 7 me 26 me+$ 25 me+like 6 me+up -6 meet 8 meet+me 5 meet~here 7
        move+with 6 move~me 5 muster 7 muster+on 6 muster~me 8 my 19 my+%ground 16 my+heels 4 my+lead 10 my+shadow 9 my+six 15 my+tail 6
        my+way -6 of -5 of+me -4 off -7 on 15 on+$ -6 on+me 19 on+my 8 on~six 4 on~way -7 out -6 over 12 over+$ -5 over+here 21 over+to 5
        over~my 5 papa 7 papa+$ 5 plac- 5 place 6 place+with 4 posi- 7 position 9 rall- 13 rally 11 regr- 14 regroup 16 regroup+$ 13
        regroup~my 4 rejo- 13 rejoin 16 rejoin+$ 7 rejoin+me 5 repo- 6 report 6 report+to 6 retu- 5 return 4 return+to 11 return~formation
        7 roun- 7 round 6 round+$ 6 run+with 6 same -6 shad- 8 shadow 5 shadow+$ 9 side 7 six 15 six+$ 10 stay 8 stay+%side 4 stay+at 9
        stay+on 6 stay+tight -5 stay~behind 5 stay~heels 5 stay~my 12 stay~on -6 stay~tail 4 stic- 10 stick 8 stick+close 6 stick~%foe 5
        stick~glued 6 stick~me 8 tag 6 tag+along 5 tail 9 tail+$ 9 take -5 talk~me -5 that -5 the+group 6 them -10 them+$ -5 this 7
        this+way 13 tigh- -7 tight -6 tight+on -5 to 14 to+formation 8 to+me 22 to+my 5 to+papa 9 trai- 10 trail 6 tuck~me 5 up 8 up+$ 14
        up+here -6 up+on -5 up+with 6 us 5 us+$ 6 walk+with 6 way 5 wher- 9 where 10 where+$ 9 with 19 with+me 23 with+my 7 with+the 4 you
        -7 you're+coming 7 you're~me 6 you're~with 6 your+ass 5 your- 8 yourself 6 yourself+here 6 your~%kind 6 your~here 10 your~over 8
      flank: |
        #1 23 #2 45 #3 33 #4 20 #5 8 #7 7 %C 65 %K 95 %P -6 %T 47 %U 18 %foe+$ 8 %ground 17 %ground+$ 14 %ground+angle 8 %ground+from 6
        %ground+go 6 %ground+right 5 %ground~%foe 6 %ground~around 9 %kind 6 %kind+way 8 %opening -10 %side 19 %side+$ 22 %side+%ground 14
        %side+edge 5 %side+flanking 6 %side+hook 8 * 132 -er 7 -es -5 -ht 10 -ir 13 -le 9 -nd 10 -ng 8 -nk 12 -re 6 -ys 5 ^%C%C 7 ^%C%K 7
        ^%C%T 12 ^%C%U -5 ^%C%ground 6 ^%C%side 9 ^%K$ 16 ^%K%C 25 ^%K%K 10 ^%K%T 10 ^%K%ground -5 ^%K%side 8 ^%T%C -6 ^%T%K 8 ^%U%C 15
        ^%ground%side 7 ^%side$ 6 ^%side%K 7 ^+%ground 9 ^+%side 12 ^+a 8 ^+around 8 ^+attack 10 ^+catch 10 ^+circle 5 ^+come 8 ^+cover -5
        ^+envelop 8 ^+find 6 ^+flanking 10 ^+go 11 ^+hook 14 ^+maneuver 6 ^+move 5 ^+outflank 14 ^+outmaneuver 7 ^+push 8 ^+sneak 6
        ^+sweep 6 ^+swing 9 ^+take 8 ^+watch -4 ^+wrap 9 ^-ch 7 ^-ck 4 ^-ep 10 ^-er 8 ^-ks 6 ^-nd 8 ^-ng 11 ^-nk 16 ^-op 7 ^-rs -11 ^a 8
        ^approach 6 ^around 9 ^attack 10 ^catch 7 ^circle 6 ^come 9 ^envelop 10 ^find 5 ^flank 13 ^flanking 7 ^go 13 ^hit 5 ^hook 12 ^i'll
        -5 ^left 11 ^make 6 ^maneuver 6 ^move 7 ^outflank 14 ^outmaneuver 5 ^port 5 ^push 9 ^side 6 ^sneak 6 ^stairs -7 ^sweep 5 ^swing 9
        ^take 10 ^wide 5 ^work 10 ^wrap 9 a 14 a+%ground 9 a+flanking 7 a+pincer 12 abou- 6 about 8 an 5 an+angle 4 angl- 9 angle 10
        angle+$ 7 angle+on 5 appr- 6 approach 7 arou- 15 around 15 around+the 4 around+them 13 around+to 6 at+them 7 atta- 6 attack 6
        attack+her 5 attack~%ground 4 attack~%side 8 a~angle 11 behi- -6 behind -6 catc- 10 catch 5 catch+them 10 catch~%ground 5 circ- 6
        circle 5 circle+%side 5 come 7 come+at 7 come~%side 4 come~sideways 9 come~them 7 cove- -8 cover -6 cover+%side -5 do~%side 5
        do~flanking 5 enve- 7 envelop 9 envelop+them 6 find 7 find+a 5 find~%ground 7 flan- 18 flank 16 flanking 15 flanking+$ 18
        flanking+%side -14 flanking+manoeuvre 6 from 13 from+the 16 go 14 go+%ground 6 go+%side 10 go+around 6 go+to -5 go+wide 19
        go~%ground 9 go~%side 9 go~the 5 hand 7 his 5 his+%side 5 hit 5 hit~%ground 5 hit~%side 5 hit~the 6 hook 14 hook+$ 12 i'll -5
        i'll~%side -6 i'll~the -5 it+%side 5 left 18 long 8 make 6 mane- 9 maneuver 9 maneuver+%side 6 mano- 6 manoeuvre 7 manoeuvre+$ 9
        move~%side 6 move~the 4 my+%side 6 on 9 on+their 10 on~%ground 5 other -5 our -5 outf- 8 outflank 11 outflank+$ 5 outm- 9
        outmaneuver 12 outmaneuver+them 8 pinc- 8 pincer 13 pincer+$ 11 pincer+from 5 pincer+them -5 port 12 push 7 push+%side 12 righ- 12
        right 12 roun- 11 round 13 round+the 8 round~%side 4 side 15 side- 6 sideways 5 sideways+$ 7 skirt 5 sneak 5 sneak~%ground 5
        sneak~%kind 6 sneak~%side 8 sneak~the 8 snip- 6 sniper 6 stack+%side -7 stai- -12 stairs -6 star- 7 starboard 10 swee- 5 sweep 5
        sweep+%side 4 swin- 8 swing 8 swing+out 5 swing~%side 13 take+responsibility -6 take+the 5 take~%kind 5 take~%side 10 take~about 4
        take~for -5 take~way 6 the 26 the+%foe 5 the+%ground 9 the+%side 15 thei- 15 their 9 their+%ground 11 their+%side 11 them 18
        them+$ 13 them+from 7 them+sideways 7 to 8 up 5 up+%side 5 way 8 were -7 wide 15 wide+$ 13 wide+%side 5 work 7 work+the 7
        work~%ground 9 wrap 6 wrap+%side 10
      flash_and_clear: |
        #1 21 #2 42 #3 24 #4 19 #5 9 #6 11 #7 6 #9 8 %C 64 %K 96 %T 47 %U 5 %foe 7 %foe+$ 5 %ground+$ -5 %kind 18 %kind+$ 12 %kind+with 5
        %opening 15 %opening+that 4 %room 14 %room+$ 13 * 131 -ce 5 -de 11 -er 10 -es 12 -gh 7 -gs 7 -ng 11 -ns 5 -om 12 -on 8 -rs 8 -ry 5
        -sh 13 -st 10 9 6 ^%K$ 14 ^%K%C 28 ^%K%K 15 ^%K%T 20 ^%T%K 12 ^%kind%K 5 ^+%kind 8 ^+a 6 ^+bang 21 ^+bangs 8 ^+blind 11 ^+clear 11
        ^+crack 8 ^+flash 13 ^+flashbang 5 ^+flashes 6 ^+lead 11 ^+nine 5 ^+stun 16 ^+your 5 ^-ch 4 ^-ck 7 ^-er 6 ^-gs 10 ^-nd 10 ^-ow 5
        ^-sh 11 ^a 7 ^bang 19 ^bangs 7 ^blind 14 ^breach 7 ^clear 7 ^crack 8 ^flash 11 ^flashes 6 ^hit 5 ^lead 6 ^nine 8 ^stun 19 ^use 7
        ^your 5 a 16 a+bang 14 a+distraction 7 a+flash 12 a+flashbang 12 a+stun 6 an 5 an+%opening 6 at 4 bang 33 bang+$ 9 bang+in 6
        bang+it 11 bang+that 6 bang+the 13 bang- 20 banger 12 bangs 13 bangs+in 7 bang~%room 10 bang~out 7 bath- 8 bathroom 12 behind 6
        blin- 9 blind 13 blind+the 5 blind+them 9 blind~%room 5 brea- 11 breach 10 clea- 14 clear 12 clear+$ 11 clear+the 5 clear~%room 8
        clear~stuns 5 clear~with 6 crac- 5 crack 8 crack~%opening 8 devi- 7 device 4 device+$ 5 dist- 6 distraction 5 distraction+device 7
        each 6 entr- 10 entrances 8 entry 5 firs- 9 first 10 flas- 25 flash 20 flash+$ 5 flash+%kind 7 flash+entry 5 flash+out 9 flashbang
        19 flashbang+$ 15 flashbang+that 5 flashbang~%room 8 flashes 9 flashes+in 6 flash~%room 6 foll- 7 follow+it 5 follow~in 5 gate- 8
        gates 5 go 7 go+in 8 go~a 10 go~behind 6 gren- 17 grenade 8 grenade+in 9 grenades 7 hit 4 hit~up 7 hit~with 8 in 17 in+$ 6
        in+behind 5 in+rush 6 in+with 5 it 13 it+$ 6 it+out 5 lead 10 lead+with 9 lead~banger 9 nade 13 nine 10 nine+bang 6 nine~%room 9
        one 11 out 5 out+$ 9 posi- 4 rear 6 room 11 rush 5 stin- 9 stinger 10 study 5 stun 22 stun+$ 15 stun+grenade 7 stun+them 6 stun- 5
        stuns 6 stuns+$ 4 take+it 5 that 13 that+%foe 7 that+%room 6 the 23 the+%room 14 them 14 them+$ 12 there+$ 5 the~in 7 this+%foe 6
        thro- 5 through 10 throw~in 4 up+with 7 upst- 7 upstairs 7 use 6 use+a 8 use~%room 5 use~device 8 use~distraction 4 via 8
        via+%kind 6 with 14 with+a 12 with+stuns 5 your~bang 5 your~in 5
      formation: |
        #1 12 #2 44 #3 33 #4 18 #5 4 #7 8 %C 68 %K 93 %P -10 %T 46 %U 12 %foe 12 %foe+after 8 %foe+behind 12 %foe~%kind 8 %foe~another 7
        %foe~the 8 %ground 6 %ground+$ 6 %ground+by 11 %ground~%ground 11 %kind 11 %kind+$ 8 %room+$ -5 %shape 26 %shape+$ 28
        %shape+%shape 6 %shape+around 5 %shape+formation 15 %shape+heels -5 %shape+inches -5 %shape+it 11 %shape+out 5 %shape+ranks -7
        %shape+rings -5 %shape+shape 7 %shape+up 7 %shape~%foe 7 %shape~is -6 %shape~me 4 %shape~please 5 %shape~the -7 * 132 -er 14 -es
        -7 -ga 5 -ge 10 -ke 8 -ls -9 -mn 12 -nd 15 -on 12 -pe 9 -se 6 -st 9 ^%C%T 10 ^%C%shape 13 ^%K%C 23 ^%K%T 14 ^%K%kind 8 ^%K%shape
        15 ^%T%kind -5 ^%T%shape 7 ^%foe%C 12 ^%ground%C 7 ^%shape$ 9 ^%shape%C 14 ^%shape%K 11 ^%shape%U -11 ^+%foe 9 ^+%ground 7
        ^+%shape 17 ^+a 8 ^+come 5 ^+diamond 7 ^+do 5 ^+flying 4 ^+form 14 ^+go 5 ^+in 7 ^+into 6 ^+it's -6 ^+love -6 ^+on 6 ^+set 6
        ^+shoulder 6 ^+single 7 ^+spread 7 ^+walk 6 ^-ad 9 ^-ge 15 ^-le 6 ^-mn 8 ^a 9 ^column 7 ^diamond 6 ^form 8 ^go 8 ^in 8 ^into 6
        ^it's -6 ^line 5 ^on 7 ^one 8 ^reform 5 ^set 5 ^shoulder 6 ^side 10 ^single 9 ^spread 6 ^walk 4 ^wedge 8 a 17 a+%shape 17 a+ranks
        11 abre- 9 abreast 8 afte- 6 after 7 after+another 8 anot- 6 another 6 another+$ 8 around 4 arro- 5 arrowhead 5 back 8 behi- 13
        behind 11 behind+each 6 behind+me 6 behind+the 13 by 13 by+%ground 11 change 5 colu- 17 column 15 come+up 5 cong- 7 conga 8
        conga+%shape 5 diam- 16 diamond 19 diamond+formation 6 do+a 5 do~%shape 6 extend -6 extended+%shape 4 extend~%shape -5 file 15
        firi- 6 firing 6 firing+%shape 5 flyi- 6 flying 5 flying+%shape 8 form 12 form+a 12 form- 15 formation 19 formation+$ 13
        formation+to 6 form~%shape 7 form~ranks 6 from 6 from+%shape 6 give~%shape 4 go 7 go+to 5 go~%shape 10 heel- -5 heels -5 heels+$
        -4 in 12 in+%shape 5 in+a 12 inch- -5 into 13 into+%shape 11 into+a 9 in~%shape 8 is -6 it 10 it's+a -8 it's~%shape -7 it+$ 8 line
        11 loose 5 loose+%shape 7 love -5 love+a -7 love~%shape -5 make 5 make+a 4 make~%shape 6 me 15 me+$ 13 move 5 move~%shape 5
        of+%foe 5 of+twos 5 on 8 on+%shape 10 one 11 othe- 14 other 13 out 8 plea- 4 ring- -5 rings+$ -5 row 9 set 8 set~%shape 8 shape 6
        shou- 11 shoulder 11 shoulder+$ 8 shoulder+to 9 shoulder~shoulder 5 side 10 sing- 10 single 10 single+%shape 9 skirmish+%shape 5
        snak- 9 snake 7 spre- 5 spread 7 spread+into 6 that's+%kind -4 the 7 the+%kind 9 the+%shape -9 the+formation 5 to 14 to+%foe 5
        to+%shape 11 to+shoulder 9 twos+$ 5 up 12 up+$ 8 v 13 wedg- 11 wedge 11 with -5
      go_around_back: |
        #1 15 #2 41 #3 35 #4 15 #5 9 #6 6 #9 -5 %C 68 %K 94 %P -6 %T 48 %U -5 %foe -7 %foe+behind -4 %ground 12 %ground+$ 10 %ground~%kind
        6 %ground~around -6 %kind 23 %kind+$ 21 %kind+%ground 14 %kind+%kind -8 %kind+%room -8 %kind+of 15 %kind+to -5 %kind+way 12
        %kind~%room 7 %kind~the 5 %opening 8 %opening+them 8 %room 11 %room+$ 12 %side -6 %side+$ -4 %side+%ground -6 * 129 -ce 8 -ch -5
        -ht -5 -nd 14 -ng 6 -nt -10 -se 10 -te 5 -ut 11 ^%C%C 11 ^%C%T 11 ^%K$ 9 ^%K%C 29 ^%K%K -5 ^%K%T 16 ^%P%C -5 ^%T%K -5 ^%T%kind 6
        ^%ground%C 7 ^%kind$ -4 ^%kind%C 5 ^%opening%C 15 ^+%foe -5 ^+%ground 6 ^+%opening 9 ^+check 7 ^+circle 6 ^+come 5 ^+cover 5 ^+cut
        6 ^+find 7 ^+go 9 ^+head 7 ^+hit 10 ^+leg 7 ^+loop 15 ^+make 5 ^+pop 6 ^+push 5 ^+round 9 ^+see 17 ^+skirt 7 ^+slip 6 ^+swing 5
        ^+take 10 ^+the 6 ^+use 8 ^+went -6 ^+work 11 ^-ck 6 ^-le 6 ^-nd 6 ^-ng 5 ^-nk 10 ^-nt -7 ^-or 11 ^-rt 5 ^approach 5 ^backdoor 11
        ^check 8 ^circle 7 ^come 6 ^cover 6 ^cut 4 ^find 7 ^flank 8 ^go 11 ^head 6 ^hit 6 ^hook 6 ^loop 15 ^pop 9 ^push 8 ^round 9 ^see 17
        ^side -5 ^skirt 6 ^slip 6 ^swing 8 ^take 8 ^the 5 ^use 6 ^work 8 ^wrap 5 abou- 20 about 9 about+$ 11 appr- 5 approach 5 arou- 16
        around 16 around+$ 13 around+%kind 7 around+behind 5 around+the 5 around+to 9 back 23 back- 9 backdoor 12 behi- 14 behind 13
        behind+$ 13 behind+%ground 6 behind+it 5 behind+the 8 behind~%room 8 brea- -6 breach -5 buil- 11 building 11 chec- 9 check 8
        check+the 8 check~%kind 7 circ- 8 circle 8 circle+the 6 circle~%room 8 come 7 come+in 5 come~%kind 6 come~from 6 come~the 7 cove-
        5 cover+%kind 6 cover~round 8 cover~the 6 cut~the 5 enter~%ground 5 enter~%kind 5 entr- 10 entrance 9 find 8 find+a 6 find+the 5
        find~%kind 11 find~way 5 flan- 7 flank 7 from 15 from+%kind 9 from+behind 11 from+the 6 fron- -11 front -10 go 8 go+%kind -7
        go+around 10 go+round 6 go~%kind 13 go~%opening -5 go~%room 5 go~the 5 grou- -6 ground -6 he+went -5 head 9 head+out 6 head+to 7
        head~%kind 10 head~the 5 he~the -5 hit 6 hit+the 7 hit~%kind 10 hook 8 hous- 9 house 7 in 10 in+$ 6 in+from 5 in+through 5 it 7
        it+from 6 left -4 leg 5 leg+it 7 loop 12 loop+behind 6 loop+round 5 loop+the 5 loop~%room 10 make~%kind 6 make~round 5 move~%room
        5 move~of 7 of 10 of+the 10 on -9 on+the -6 one -6 out 4 out+%kind 8 plac- 6 place 5 pop 8 pop+about 10 push 9 rear 18 red -11
        right -7 room -4 roun- 14 round 16 round+behind 7 round+the 9 round+to 7 round~%kind 10 see 15 see+$ 16 side 11 skirt~the 5 slip 6
        slip~%kind 5 snea- 4 sneak 5 sneak+in 6 sneak~through 6 swin- 8 swing 5 swing+to 5 swing~%kind 8 take 9 take+the 6 take~%kind 11
        the 29 the+%ground -9 the+%kind 18 the+%object -5 the+%room 10 the+%side -8 them 5 the~%ground 14 the~the 5 through 6 through+the
        4 to 8 to+the 17 two -6 up -5 use 7 use+the 9 use~%kind 9 way 10 way+$ 6 way+in 5 went -9 went+round -6 work 10 wrap 5 wrap+around
        4 wrap~the 6 your+way 6
      go_loud: |
        #1 25 #2 48 #3 36 #4 18 #5 6 #6 7 %C 66 %K 99 %P 18 %T 45 %U 19 %ground 12 %ground+the 6 %kind -5 * 133 -'t 5 -ce 6 -ed -6 -er 7
        -et 15 -ht -4 -hy 8 -ky 8 -ng 15 -nt -7 -ow 5 -rs 12 -rt 10 -ry 5 -se 7 -sy 11 -th 13 -wn 5 -ys -7 ^%C%K 14 ^%K$ 15 ^%K%C 24 ^%K%K
        19 ^%K%P 9 ^%K%T 18 ^%K%U -7 ^%T%C 7 ^%T%K 7 ^%T%P -8 ^%U$ 7 ^%U%U 6 ^+%ground 9 ^+announce 8 ^+be 8 ^+being 5 ^+blow 11 ^+break
        10 ^+bring 5 ^+do 5 ^+don't 7 ^+drop 5 ^+enough 5 ^+for 4 ^+forget 6 ^+go 9 ^+guns 8 ^+hell 5 ^+let 7 ^+lose 9 ^+loud 19 ^+make 9
        ^+more 10 ^+noisy 9 ^+quiet 5 ^+raise 8 ^+really -6 ^+screw 5 ^+stay 6 ^+stealth 7 ^+stealth's 10 ^+stealthy 7 ^+stop 10 ^+the 5
        ^+unsuppressed 7 ^+wake 16 ^+we're 6 ^-'s 10 ^-ak 5 ^-ed 13 ^-et 11 ^-ew 8 ^-gh 5 ^-hy 5 ^-ng 8 ^-nt 6 ^-rs 8 ^-se 7 ^-th 10
        ^announce 8 ^be 10 ^being 6 ^blow 10 ^break 9 ^ditch 9 ^drop 5 ^enough 7 ^forget 6 ^go 10 ^going 5 ^guns 6 ^hell 6 ^it's -5 ^let
        12 ^lose 6 ^loud 14 ^make 6 ^more 10 ^noisy 13 ^point 5 ^quiet 8 ^raise 9 ^really -4 ^remove 5 ^screw 6 ^stay 7 ^stealth 10
        ^stealth's 15 ^stealthy 7 ^stop 8 ^suppressors 5 ^the 9 ^unsuppressed 10 ^wake 12 ^we're 5 a+racket 8 about 5 about+noise 5 act 6
        act+$ 6 anno- 8 announce 8 announce+ourselves 8 approach 5 arou- 5 b 6 be 10 be+quiet 11 bein- 9 being 11 being+quiet 13
        being+sneaky 7 blaz- 14 blazing 14 blazing+$ 10 blazing+time 6 blow 11 blow+our 7 blow- 6 blown 5 blow~cover 12 both- 9 bother 8
        brea- 5 break 6 break+silence 8 break+stealth 5 brin- 6 bring+the 6 bring~noise 6 cove- 8 cover 6 cover+$ 5 cree- 8 creeping 10
        creeping+$ 9 ditc- 8 ditch 6 do+it 6 does- 6 doesn't 6 doesn't+matter 6 don'- 5 don't 6 don't+bother 6 don't+worry 10 don't~about
        6 don't~noise 6 don't~quiet 7 done 5 done+$ 5 do~bother 6 do~loud 8 do~the 10 do~way 11 drop 6 drop+the 7 drop~quiet 6 enou- 8
        enough 7 enough+creeping 7 for+stealth 4 forg- 9 forget 7 from+here 8 go 11 go+guns 8 go+hot 14 go+in 6 go+loud 28 go+noisy 5
        go+overt 11 go+quiet -7 go+stealth -8 goin- 8 going 7 going+loud 9 going+quiet -5 go~guns 4 go~loud 6 go~out 8 guns 14
        guns+blazing 14 guns+out 14 guns~time 6 hear 10 hear+us 8 hell 10 hell+$ 7 hell+with 8 here 5 hidi- 12 hiding 12 hiding+$ 12 hot
        12 hot+$ 11 is 11 is+out 6 it+$ -7 it+the 5 know 16 know+$ 9 know+were 5 let 9 let+them 12 let~hear 13 let~know 12 let~us 6 long-
        6 longer 6 lose 7 lose+the 5 lose~silencers 5 loud 32 loud+$ 31 loud+from 6 loud+neighbours -7 loud+way 8 loud~here 9 make 7
        make+it 6 make+some 6 make~more 5 make~noise 7 make~noisy 5 make~racket 7 more 15 more+hiding 9 more+loud 6 more+sneaking 5
        more+stealth 5 nois- 25 noise 14 noise+$ 10 noise~matter 6 noisy 20 noisy+$ 14 off 13 off+$ 11 on -7 our 11 our+cover 12 ours- 8
        ourselves 7 ourselves+$ 7 out 11 out+$ 8 out+the 5 over- 6 overrated+$ -4 overt 14 overt+$ 14 part+is 8 poin- 8 point 6 pointless
        7 pointless+$ 5 quie- 13 quiet 17 quiet+$ 12 quiet+part 7 rack- 7 racket 7 racket+$ 5 rais- 8 raise 9 raise+hell 9 real- -6 screw
        6 screw+stealth 5 sile- 15 silence 9 silence+$ 8 silencers 14 silencers+$ 9 snea- 16 sneaking 19 sneaking+$ 14 sneaky 8 sneaky+$ 8
        some+noise 9 stay 5 stay+quiet 4 stay+stealthy 8 stea- 18 stealth 15 stealth's 13 stealth's+over 5 stealth+$ 15 stealth+is 6
        stealth+off 5 stealth+up -5 stealthy 11 stealthy+$ 11 stealth~%opening 5 stealth~overrated -5 stealth~the 5 stop 6 stop+hiding 7
        stop+tiptoeing 10 stop~around 6 supp- 12 suppressors 14 suppressors+$ 15 switch+to 5 switch~loud 6 switch~stealth -7 take~the 8
        the 28 the+loud 4 the+neighbours 7 the+noise 4 the+quiet 15 the+silencers 10 the+sneaking 6 the+suppressors 11 them 7 them+hear 9
        them+know 10 them+up 6 they~go 4 the~is 6 the~part 8 time 6 time+$ 6 tipt- 11 tiptoeing 10 tiptoeing+$ 10 to+loud 10 too -5 unsu-
        13 unsuppressed 13 unsuppressed+$ 9 us+$ 5 wake 15 wake+the 7 wake+them 6 wake~neighbours 10 wake~up 9 way 10 way+$ 6 way+more 5
        we're 6 we're+going 6 we're~loud 11 we're~quiet -6 we+go 7 we~go -6 wind- 5 with 8 with+the 4 worr- 10 worry 9 worry+about 6
        your+suppressors 6
      go_quiet: |
        #1 26 #2 49 #3 35 #4 18 #5 6 #6 -6 %C 68 %K 100 %P 11 %T 45 %U 26 %ground 11 %ground+$ 11 %kind 17 %kind+$ 8 %kind+key 5
        %kind+profile 15 %kind+to 12 %kind+your 5 %kind~voices 7 %object+silence 6 * 134 -ar 8 -ds 7 -ed 7 -en 12 -es 6 -et 17 -hy 7 -ky
        11 -ly 14 -ne 5 -ng 5 -ns 5 -nt 8 -on 6 -ps 14 -rs 5 -rt 9 -ry -7 -se 11 -th 12 -ut 4 -ws 17 ^%C%K 14 ^%C%T 7 ^%C%U 10 ^%C%kind 8
        ^%K$ 19 ^%K%C 24 ^%K%K 19 ^%K%T 8 ^%K%kind 5 ^%P%C 14 ^%T%C 8 ^%T%K 5 ^%T%T 10 ^%T%U 9 ^%T%ground 8 ^%U$ 14 ^%U%K 7 ^%U%ground 5
        ^%kind%T 11 ^%object%K 6 ^+%kind 6 ^+%object 8 ^+alarms 8 ^+avoid 6 ^+be 7 ^+covert 8 ^+creep 8 ^+do 8 ^+does 8 ^+don't 9 ^+ghost
        10 ^+ghosts 7 ^+go 10 ^+guns -7 ^+hush 18 ^+it 8 ^+it's -5 ^+lay 10 ^+less 5 ^+light 8 ^+maintain 7 ^+make -5 ^+mouths 7 ^+muffle
        8 ^+ninjas 5 ^+noise 9 ^+not 10 ^+peep 6 ^+pipe 10 ^+proceed 5 ^+put 6 ^+quiet 7 ^+remain 7 ^+silent 9 ^+sneak 8 ^+sneaky 8 ^+soft
        6 ^+softly 7 ^+sound 5 ^+stay 11 ^+stealth 9 ^+stealthy 6 ^+suppressed 7 ^+suppressors 6 ^+the 9 ^+tiptoe 11 ^+tread 6 ^+watch 8
        ^+we 4 ^+we're 6 ^+whisper 7 ^+your 5 ^+zip 10 ^-'t 8 ^-ad 5 ^-ak 7 ^-as 8 ^-ch 7 ^-ed 9 ^-ep 7 ^-et 6 ^-hs 5 ^-ht 6 ^-hy 5 ^-id 9
        ^-in 9 ^-io 7 ^-ja 8 ^-ky 8 ^-ly 13 ^-ms 9 ^-ng -6 ^-nt 11 ^-oe 10 ^-re 6 ^-rt 7 ^-se 5 ^-st 6 ^-th 11 ^alarms 13 ^avoid 8 ^back 7
        ^be 6 ^covert 8 ^creep 8 ^do 7 ^does 12 ^don't 9 ^ghost 10 ^ghosts 9 ^go 11 ^guns -7 ^hush 18 ^it 8 ^it's -5 ^lay 11 ^less 5
        ^light 10 ^low 6 ^lower 5 ^maintain 5 ^make -4 ^mouths 5 ^muffle 8 ^my -5 ^ninja 6 ^ninjas 7 ^noise 11 ^not 12 ^out 5 ^pipe 9
        ^proceed 6 ^put 5 ^quiet 8 ^radio 9 ^remain 7 ^silenced 5 ^silent 12 ^sneak 11 ^sneaky 7 ^soft 6 ^softly 6 ^sound 5 ^stay 12
        ^stealth 7 ^stealthy 5 ^suppressed 7 ^suppressors 9 ^the 6 ^tiptoe 12 ^too -5 ^totally 6 ^tread 7 ^watch 7 ^we're 5 ^whisper 9
        ^your 5 ^zip 13 a 10 a+%kind 7 a+minimum 5 a+peep 5 a+sound 4 a+word 9 alar- 16 alarm+$ 5 alarms 10 alarms+$ 8 aler- 11 alert 12
        alert+the 6 alert+them 9 any 6 approach 6 atte- 12 attention 12 attention+$ 11 attr- 5 avoi- 10 avoid 9 avoid+being 11
        avoid+detection 6 away 4 away+$ 7 a~profile 6 back 8 be 11 be+discreet 8 be+ghosts 7 be+sneaky 9 being+seen 5 blow 12 blow+our 11
        bother -5 close -5 close+$ -5 cove- 13 cover 7 cover+$ 7 covert 17 covert+$ 14 cree- 11 creep 7 creep+$ 11 dark 14 dete- 11
        detected 6 detection+$ 6 disc- 11 discipline 9 discipline+$ 6 discreet 5 discreet+$ 9 do 6 do+not 7 do+this 13 does 18 does+it 18
        don'- 11 don't 10 don't+$ 5 don't+alert 11 don't+give 5 don't+wake 12 don't+worry -6 don't~alarm 5 don't~attention 9 don't~away 5
        don't~cover 7 don't~our 11 don't~them 6 don't~us 7 down 8 down+$ 13 do~any 4 do~attention 6 do~be 6 do~draw 5 do~on 6 do~quiet 5
        draw 8 draw+attention 4 feet 12 feet+$ 11 foot- 7 footsteps 10 footsteps+$ 13 from 5 from+here 13 ghos- 18 ghost 13 ghost+$ 6
        ghost+it 5 ghost+mode 5 ghosts 12 ghosts+$ 13 give 7 give+us 7 go 12 go+covert 7 go+ghost 7 go+in 6 go+quiet 18 go+silent 4
        go+stealth 8 goin- 8 going 5 going+quiet 10 go~more 6 go~quiet 6 guar- 8 guards 12 guns -8 guns+quiet -5 guns+silent -4
        guns~silent -5 hear- 8 heard 8 heard+$ 9 here 8 here+$ 8 hidd- 7 hidden 9 hidden+$ 8 hush 17 hush+$ 12 hush+up 13 in 5 in+quiet 7
        in+the 5 is -5 it 14 it's -4 it+$ 10 it+%kind 6 it+quiet 8 it~key 7 key 7 key+$ 6 kill -4 lay 7 lay+%kind 11 less 6 less+noise 7
        ligh- 10 light 5 light+feet 9 low 18 lowe- 5 lower 5 maintain 7 mini- 9 minimum 5 minimum+$ 5 mode 9 mode+$ 8 more 4 mout- 6
        mouths 6 mouths+shout 8 move~here 5 muff- 7 muffle 7 muffle+it 9 ninj- 15 ninja 7 ninja+mode 6 ninjas 5 ninjas+$ 9 nois- 20 noise
        19 noise+$ 14 noise+down 9 noise+to 5 not 10 not+a 11 not+be 5 not+draw 6 not~peep 7 not~sound 4 not~word 7 of+sight 12 off -7
        off+$ -5 on 7 on+$ 11 only 10 only+$ 12 our 8 our+cover 11 out 6 out+of 13 out~sight 7 over- -6 peep 9 peep+$ 10 pipe 14 pipe+down
        14 probably 5 probably+go 5 probably~quiet 5 proc- 5 proceed 4 prof- 14 profile 10 profile+$ 9 put 5 put~on 11 put~silencers 8
        quie- 16 quiet 17 quiet+$ 15 quietly 8 quietly+$ 10 rada- 6 radar 5 radar+$ 7 radi- 6 radio 8 rema- 7 remain 8 remain+unnoticed 7
        run+silent 7 runn- 4 running 6 running+$ 5 seen 8 seen+$ 8 shad- 17 shadows 20 shh 14 shhh 10 shou- 7 shout 6 shout+$ 7 sigh- 8
        sight 12 sight+$ 9 sile- 21 silence+$ 7 silenced 6 silenced+weapons 5 silenced~only 5 silencers 7 silencers+on 9 silent 20
        silent+$ 12 silent+%ground 6 silent+running 6 silently 7 silently+from 5 snea- 17 sneak 7 sneak+from 5 sneak+in 8 sneak+up -7
        sneaky 15 sneaky+$ 8 sneaky+here 5 sneak~here 8 soft 8 soft+%ground 8 soft- 8 softly 8 softly+$ 10 softly+softly 9 some -4 soun- 9
        sound 13 sound+$ 8 sound+discipline 7 ssh 17 ssh+$ 15 stay 9 stay+hidden 6 stay+out 5 stay+quiet 5 stay+stealthy 6 stay+under 9
        stay+undetected 9 stay~%ground 5 stay~of 10 stay~radar 8 stay~sight 8 stay~the 11 stea- 20 stealth 15 stealth+$ 9 stealth+it 6
        stealth+mode 7 stealth+up 12 stealthy 9 stealthy+$ 8 step- 6 steps 7 stop -4 supp- 14 suppressed 6 suppressed+weapons 6
        suppressed~only 5 suppressors 6 suppressors+on 11 switch 5 switch+to 6 switch~stealth 10 that -5 the 21 the+%foe 7 the+%ground 9
        the+noise 12 the+radar 8 them+$ 5 the~down 6 this 8 this+quietly 7 this+silently 6 tipt- 12 tiptoe 9 tiptoe+$ 11 to 11 to+stealth
        15 tota- 4 trea- 6 tread 7 unde- 15 under+the 6 undetected 8 undetected+$ 10 unno- 6 unnoticed 11 unnoticed+$ 7 unseen 7 up+$ 6 us
        5 us+away 9 voic- 13 voices 11 voices+$ 5 wake 11 wake+$ 8 wake+the 5 watc- 10 watch 6 watch+the 5 watch~noise 7 we'r- 5 we're 5
        we're+going 6 we're~quiet 12 we+do 6 weapons 7 weapons+only 8 we~quietly 5 whis- 8 whisper 7 whisper+only 8 with -5 word 10 word+$
        12 worr- -6 your 10 your+footsteps 12 your+noise 5 your+silencers 7 your+voices 14 your~quiet -5 zip 10 zip+it 17
      hold_fire: |
        #1 24 #2 49 #3 37 #4 18 #5 9 #6 -5 %C 65 %K 99 %P 10 %T 46 %U 20 %foe 14 %foe+%kind 5 %foe+fires 7 %foe+round 5 %foe+shoots 7
        %foe+takes 7 %foe~%kind -4 %foe~shot 4 %foe~single 6 %foe~the 8 %ground -5 %kind 22 %kind+$ 16 %kind+discipline 8 %kind+held 6
        %kind+means -6 %kind+only 13 %kind+your 7 %kind~on 7 * 133 -ct 11 -ed 7 -er 7 -es 7 -et 6 -ge 9 -ht 8 -ne 10 -ng 9 -ot 17 -rt 7
        -ts 9 ^%C$ -6 ^%C%K 13 ^%C%foe 8 ^%C%kind 4 ^%K$ 16 ^%K%C 26 ^%K%K 14 ^%K%T 9 ^%K%kind 7 ^%P%C 12 ^%P%kind 6 ^%T%C 10 ^%T%K 9 ^%U$
        14 ^%U%kind 5 ^%foe%K 6 ^%foe%kind 6 ^%kind$ -7 ^%kind%K 10 ^+%foe 8 ^+%kind 5 ^+are 6 ^+avoid 7 ^+before 5 ^+bullets 8 ^+do 8
        ^+don't 12 ^+engagement 8 ^+fingers 8 ^+firing 9 ^+gunfire 11 ^+gunplay 11 ^+guns 10 ^+hold 18 ^+holster 6 ^+i 8 ^+it 6 ^+leave 9
        ^+let 11 ^+never 8 ^+nobody 8 ^+not 11 ^+only 7 ^+pull -4 ^+refrain 7 ^+safeties 7 ^+safety 7 ^+save 11 ^+shoot 11 ^+shooting 4
        ^+shots 7 ^+stop -4 ^+those 5 ^+trigger 5 ^+weapons 10 ^+withhold 6 ^+your 8 ^-'t 11 ^-ay 6 ^-dy 8 ^-en -4 ^-er 8 ^-es 7 ^-id 11
        ^-in 7 ^-ld 9 ^-ng 13 ^-ns 9 ^-nt 7 ^-ot 6 ^-re 8 ^-ts 15 ^-ve 6 ^are 8 ^avoid 8 ^bullets 7 ^don't 12 ^easy 6 ^engagement 13
        ^fingers 8 ^fire 7 ^firing 7 ^gunfire 6 ^gunplay 11 ^guns 13 ^hold 15 ^holster 7 ^i 7 ^it 9 ^leave 7 ^let 7 ^never 8 ^nobody 12
        ^not 12 ^one 11 ^only 6 ^red 5 ^refrain 7 ^return 5 ^safeties 9 ^safety 7 ^save 10 ^shoot 9 ^shooting 10 ^stay 6 ^the 5 ^weapon 6
        ^weapons 13 ^withhold 7 ^your 8 a 7 a+fight 7 a+shot 7 a+single 6 all -4 allowed+$ 6 ammo 7 ammo+$ 10 any 5 are 9 are+not 9
        are~%kind 7 are~to 12 avoi- 6 avoid 7 avoid+engaging 8 back -6 be 6 be+$ 10 before 5 before+you 5 before~shoot 6 bull- 8 bullets 8
        bullets+$ 8 by 10 by+$ 7 cold 16 cold+$ 13 cont- 8 contact 8 defe- 5 defence 5 defence+$ 6 disc- 9 discipline 12 discipline+$ 12
        do+not 4 don'- 9 don't 9 don't+$ -6 don't+%kind 11 don't+engage 10 don't+pull 5 don't+shoot 8 don't+want 12 don't~%kind -5
        don't~shoot 5 don't~the 9 don't~them 6 down 7 down+$ 10 down- -5 downstairs -5 do~%foe 6 do~%kind 11 do~a 5 do~engage 7
        do~initiate 5 do~shot 6 do~the 6 dry 7 dry+$ 8 easy 5 easy+on 5 easy~the 7 easy~trigger 5 enga- 17 engage 13 engage+$ 10
        engage+them 8 engagement 10 engagement+$ 14 engaging 11 engaging+$ 11 fight+$ 6 fing- 10 fingers 11 fingers+off 14
        fingers~triggers 6 fire 26 fire- 13 fired+please 7 fires 13 fires+$ 11 firi- 15 firing 12 firing+$ 14 free -6 free+$ -5
        from+firing 5 go 7 go+by 9 go+guns 10 gunf- 7 gunfire 10 gunfire+$ 14 gunp- 9 gunplay 10 gunplay+$ 12 guns 21 guns+cold 11
        guns+down 12 guns+quiet 10 guns+stay 9 guns~silent 10 guys 5 held 5 held+$ 6 him 11 him+pass 11 hold 16 hold+$ 5 hold+%kind 15
        hold+off 6 hold+on -5 hold+your 14 hold~%kind 10 hold~don't -8 hold~means -11 hold~rounds 6 hold~shoot -8 hols- 15 holster 7
        holster+your 5 holstered 14 holstered+$ 8 i 6 i+don't 5 in+shelf 5 init- 6 initiate+%foe 6 is+allowed -4 is+not 9 it+$ -5
        it+holstered 12 i~any 6 i~fired 5 i~shots 6 i~want 10 kill -5 leav- 5 leave 8 leave+them 10 leave~be 9 let 11 let+him 7 let+them 5
        let~by 8 let~go 5 let~pass 7 light+on 5 lower 5 me -5 mean- -9 means -14 means+don't -10 neve- 8 never 10 nobo- 9 nobody 8
        nobody+fires 5 nobody~a 5 nobody~trigger 4 not 13 not+$ -5 not+%foe 8 not+%kind 16 not+a 5 not+engage 5 not+initiate 6 not+start 4
        not+take 5 not+to 11 not~round 6 not~shot 8 off 10 off+$ -6 off+the 8 off+triggers 9 on 13 on+$ 11 on+safe 7 on+shooting 5 one 10
        only 12 only+$ 8 only+shoot 9 only~in 4 out -4 pass 11 pass+$ 5 plea- 8 please 5 please+%foe 7 powd- 6 powder 9 powder+dry 6 quie-
        9 quiet 10 quiet+$ 9 red 6 refr- 4 refrain 6 refrain+from 5 refrain~firing 8 return 5 return~only 9 roun- 9 round+$ 6 safe 11
        safe+$ 12 safe- 13 safeties 6 safety 5 safety~weapons 4 save 8 save+your 10 shel- 5 shoo- 17 shoot 15 shoot+$ 11 shooting 12
        shooting+$ 12 shooting+is 7 shooting+please 6 shooting~%foe 7 shooting~not 9 shoots 6 shoots+$ 12 shoots+me -6 shot 17 shot+$ 14
        shot- 11 shots 10 shots+$ 15 shots~please 5 silent 6 sing- 9 single 8 single+shot 9 snip- -5 sniper -4 star- 11 start 10 start+a 6
        start+shooting 6 stay 9 stay+off 12 stay+silent 6 stay~the 8 stay~trigger 11 stop -6 stun -5 take 11 take+the 10 take- 5 takes 6
        take~off 5 that -6 the 19 the+guns 6 the+shot 10 the+trigger 13 them 8 them+be 11 them+go 9 the~cold 7 tigh- 10 tight 11 tight+$ 8
        to+%kind 8 touc- 5 touches 4 touches+the 5 trig- 18 trigger 16 trigger+$ 13 trigger+discipline 5 triggers 13 triggers+$ 10 up -6
        upst- -6 upstairs -5 want 5 want+any 10 weap- 18 weapon 14 weapon+$ 6 weapons 16 weapons+cold 5 weapons+down 5 weapons+free -7
        weapons+hold 9 weapons+on 8 weapons+safe 6 weapons+tight 6 with- 9 withhold 6 withhold+%kind 7 you 5 you're+allowed -6 you're+not
        6 you+shoot 5 your 15 your+%kind 14 your+ammo 7 your+fingers 6 your+guns 7 your+powder 7 your+rounds 5 your+weapon 9 your+weapons
        8 your~dry 7 your~held 6 your~quiet 11
      hold_position: |
        #1 27 #2 48 #3 37 #4 18 #7 -5 %C 67 %K 99 %P 9 %T 49 %U 21 %foe 6 %foe+$ -6 %foe+of 5 %foe+the 12 %foe~%kind 8 %foe~%opening 6
        %foe~hostage 7 %ground 16 %ground+$ 12 %ground+%kind 7 %ground+here 8 %ground+it 15 %ground+secure 10 %ground+the 6
        %ground~%ground 6 %ground~the -4 %kind 17 %kind+$ 8 %kind+%opening 10 %kind+down 11 %kind+enough 12 %kind+of 9 %kind~%room 7
        %kind~the 6 %object 7 %object+$ 8 %opening 14 %opening+$ 16 %opening+secure 7 %room 15 %room+$ 16 %room+down 4 %shape+$ 4 %side 6
        %side+there 5 %team+$ 5 * 133 -ce 5 -ds -7 -en -5 -er 9 -ge 8 -gh 5 -ht 6 -ll 13 -nd 7 -ne -5 -ng 7 -nk -9 -nt 7 -on 13 -or -13
        -re 12 -rs 10 -ve 10 -ws -5 ^%C$ 7 ^%C%C 8 ^%C%K 11 ^%K$ 21 ^%K%C 26 ^%K%K 16 ^%K%T 14 ^%K%U 7 ^%K%ground 5 ^%K%kind 5 ^%K%side 5
        ^%T%C 11 ^%T%U 8 ^%T%ground 12 ^%T%kind 14 ^%U$ 7 ^%foe%T 8 ^%ground$ 4 ^%ground%C 4 ^%ground%K -5 ^+%foe 9 ^+a 6 ^+anchor 9
        ^+babysit 7 ^+battle 8 ^+by 7 ^+chill 9 ^+cool 8 ^+defend 5 ^+don't 8 ^+for 9 ^+freeze 11 ^+further 10 ^+go 6 ^+halt 13 ^+hang 14
        ^+here 10 ^+hold 22 ^+holding 9 ^+hunker 6 ^+in -4 ^+it 6 ^+lock 12 ^+longer 7 ^+maintain 7 ^+move -5 ^+movement 9 ^+my 6 ^+nobody
        9 ^+on -4 ^+own 7 ^+pause 11 ^+plant 8 ^+remain 13 ^+settle 12 ^+sit 17 ^+stand 12 ^+stay 14 ^+stays 5 ^+still 8 ^+stop 15 ^+that
        9 ^+that's 7 ^+there 9 ^+up -5 ^+your 8 ^-'t 9 ^-ch -6 ^-dy 5 ^-er 4 ^-et -4 ^-in 12 ^-it 5 ^-le 9 ^-ll 14 ^-nd 10 ^-ns 4 ^-nt 9
        ^-ol 10 ^-or 7 ^-rd 8 ^-re 8 ^-ry 6 ^-se 5 ^-ve -7 ^-ys 5 ^-ze 6 ^a 5 ^anchor 9 ^babysit 6 ^battle 7 ^by 7 ^camp 9 ^chill 10
        ^control 8 ^cool 6 ^defend 5 ^don't 7 ^for 10 ^freeze 9 ^further 10 ^go 5 ^guard 10 ^halt 16 ^hang 15 ^here 5 ^hold 19 ^holding 10
        ^hunker 5 ^in -5 ^it 5 ^leave -5 ^lock 10 ^longer 9 ^movement 7 ^my 5 ^nobody 8 ^own 7 ^park 14 ^pause 11 ^plant 7 ^positions 6
        ^post 5 ^put -5 ^remain 14 ^settle 11 ^sit 12 ^stand 14 ^stay 16 ^stays 6 ^still 7 ^stop 13 ^that 7 ^that's 8 ^there 9 ^up -5
        ^your 7 a 12 a+%kind 6 a+halt 7 a+knee 11 a+moment 5 a+muscle 7 a+sec 7 a+stand 4 a+standstill 7 aban- 9 abandon 7 adva- 12
        advance 7 advancing 6 advancing+$ 5 alpha 5 an -5 an+angle -4 anch- 8 anchor 8 anchor+the 8 anchor~%room 6 angl- -7 angle -7 anot-
        9 another 6 another+step 7 any 12 any+closer 9 any+further 8 anyw- 11 anywhere 8 anywhere+$ 6 are 7 are+$ 9 area -5 baby- 6
        babysit+the 6 babysit~hostage 7 back 8 battle 5 battle+up 5 battle~%opening 5 battle~the 7 be -4 brid- 5 bridge 5 budg- 9 budge 6
        budge+$ 9 by 6 by+the 15 by~%opening 10 camp 13 chil- 10 chill 7 chill+here 6 civi- 10 civilians 8 civilians+$ 8 clea- -4 clos- 5
        closer 7 closer+$ 8 come 9 come+any 7 come+to 11 come~a 9 come~halt 9 come~standstill 4 cont- 8 control 11 cool 5 cool+your 9
        cool~heels 5 corridor 6 cove- -5 curr- 6 current 9 current+%ground 8 dead 12 dead+$ 10 defe- 6 defend 7 defend+$ -5 defend+this 9
        defend~%room 9 do+not 8 don'- 6 don't 7 don't+$ -8 don't+abandon 5 don't+come 5 don't+go 8 don't+leave 6 don't+move 13 don't+stop
        -5 don't+take 4 don't+wander 6 don't~%ground 4 don't~%object 6 don't~a 8 don't~another 6 don't~any 10 don't~anywhere 6
        don't~closer 8 don't~from 5 don't~moving -5 don't~muscle 6 don't~of 5 don't~off 10 don't~post 5 don't~step 5 don't~that 5 door 14
        down 9 down+here 7 down+the 11 down- 6 downstairs 10 do~%ground 10 do~any 4 do~budge 7 do~give 8 do~leave 5 do~take 5 do~up 8
        elev- -12 elevator -11 enou- 8 enough 8 enough+$ 8 enter -5 far 9 fire -7 firm 17 firm+$ 18 flan- -6 flat -4 foll- 6 following 9
        following+me 10 for+me 9 for+the -6 fort 5 fort+$ 6 for~here 9 free- 10 freeze 10 freeze+$ 12 fron- 5 front 11 furt- 13 further 8
        further+$ 14 gate 6 give+up 5 go 9 go+any 6 go+anywhere 8 go+firm 19 go+stand -6 go+wait 13 goes+anywhere 5 got 6 got+$ 7 go~%room
        5 grou- 5 ground 6 guard 9 gunfire+$ -4 hall 6 halt 18 halt+$ 15 hang 13 hang+here 5 hang+out 9 hang~here 8 heel- 6 heels 4
        heels+$ 6 here 16 here+$ 17 here+a 5 hold 18 hold+$ 20 hold+%ground 5 hold+down 7 hold+here 7 hold+it 6 hold+still -5 hold+the 12
        hold+this 5 hold+what 8 hold- 8 holding+the 9 holding~%opening 14 hold~%ground 13 hold~%opening 8 hold~%room 8 hold~%shape 7
        hold~got 9 hold~horses 5 hold~photo -6 hold~sec 6 hold~the 8 hold~thought -5 hold~to 7 hold~you 5 hors- 7 horses 6 horses+$ 6
        host- 6 hostage 7 hostage+$ 7 hunk- 7 hunker 5 hunker+down 7 hunker~here 6 in+%room 6 in+the -6 in+your 7 is -5 it 8 it+down 7
        it+out 9 it~there 5 knee 14 knee+$ 10 land- 7 landing 5 leav- 9 leave 7 line 5 lobb- 9 lobby 7 lock 11 lock+down 7 lock+this 6
        lock- 8 locked 9 lock~%ground 9 lock~down 10 lock~the 7 long- 9 longer+there 10 main- 7 maintain 6 maintain+%ground 6 make+your 6
        make~%ground 5 make~at 8 make~stand 14 make~the 9 mark- 6 me 11 me+$ 7 me+here 9 minute+$ 5 move 12 move+$ 6 move+from 6 move- 11
        movement+$ 9 moves 6 moves+$ 7 movi- 9 moving 8 moving+$ 10 musc- 5 muscle 5 muscle+$ 8 nobo- 11 nobody 10 nobody+move 11 not 7
        not+$ -5 not+give 6 not+go 5 not+leave 5 of 4 of+the 6 on 6 on+$ -10 on+a -7 on+that -5 on+to 5 open -5 out 6 out+here 11
        out+there 7 over -6 over+there -8 own 7 own+that 12 own~%room 8 park 15 path 6 path+$ 7 paus- 11 pause 8 pause+there 9 phot- -5
        plac- 5 plan- 14 plant 8 plant+yourself 5 planted 7 planted+$ 10 plant~here 6 plant~there 5 posi- 10 position 9 positions 8 post
        15 post+$ 12 post+up 8 post- 8 posts 9 posts+$ 9 post~by 8 pris- 6 prisoner 9 prisoner+$ 6 put 14 put+$ 20 rema- 14 remain 15
        remain+behind 5 remain+stationary 6 righ- 6 right 5 roof 8 root- 6 rooted 5 rooted+there 6 roun- -5 safe -11 safe+out -8 sec 7
        sec+$ 5 seco- 8 second 9 secu- 7 secure 9 secure+$ 10 sent- 9 sentry 9 set+up 5 sett- 7 settle 10 settle+$ 10 set~%ground 6
        set~here 8 shoo- -6 side -5 sit 12 sit+on 13 sit+still 7 sit+there -8 sit+tight 12 spot 8 stai- 13 staircase 4 stairs 7 stairwell
        7 stan- 9 stand 10 stand+$ 5 stand+%foe 6 stand+at 9 stand+by -4 stand+down -8 stand+here 6 stand+path 9 stand+watch 5 stand+your
        8 standstill 5 standstill+$ 7 stand~%kind 7 stand~here 5 stand~the 6 stat- 11 station 6 stationary 6 stay 14 stay+$ 4 stay+%kind 8
        stay+here 6 stay+on 4 stay+planted 8 stay+put 17 stay+rooted 5 stay+safe -7 stay+there 6 stay+where 9 stay- 10 staying 10
        staying+here 6 stays+put 7 stay~here 5 stay~out -8 stay~the 8 stay~your 7 steady+$ 4 step 10 step+$ 8 stil- 10 still 12 still+$ 22
        still+here -5 stop 13 stop+$ 16 stop+%side 7 stop+advancing 10 stop+dead 12 stop+following 11 stop+in 8 stop+it -4 stop+moving 9
        stop~%ground 6 stop~me 9 stop~your 7 take 8 take+a 9 take+another 9 take~knee 13 that 6 that's 8 that's+%kind 7 that's~enough 7
        that+$ -5 that+%ground 12 that+%opening -6 that+%room 7 that- 6 the 25 the+%ground 10 the+%kind 8 the+%object 7 the+%opening 10
        the+advance 6 the+hostage 8 them -8 ther- 12 there 11 there+$ 12 the~%kind 9 the~down 10 the~secure 12 this 10 this+%room 12 tigh-
        7 tight 7 tight+$ 8 to+a 10 to+the 5 truc- 5 truck 13 unde- -5 unnoticed -6 unnoticed+$ -4 up 7 up+%ground 9 up+a 4 up+by 6 up+the
        5 upst- 8 upstairs 11 van 6 wait 13 wand- 7 wander 7 wander+off 7 way -5 what 6 what+you 5 what+you've 5 wher- 8 where 6 where+$ 6
        where+you 8 with+the 6 yard 5 you 9 you'- 4 you're+staying 10 you're~here 9 you+are 13 you+got 6 your 13 your+%ground 9 your+heels
        8 your+horses 8 your+post 15 your+posts 9 your+stand 6
      move_to: |
        #1 19 #2 47 #3 31 #4 19 #5 10 #6 7 %C 66 %K 94 %P 10 %T 50 %U 19 %ground 17 %ground+$ 15 %ground+%ground 6 %ground+a 6 %ground+c 5
        %ground+in -4 %ground+of -6 %ground+outside 6 %ground+over -5 %ground+to 8 %ground+yourself 5 %ground~%object 7 %ground~ass 6
        %ground~by 5 %kind 19 %kind+$ 13 %kind+%ground 5 %kind+%object 6 %kind+%opening 9 %kind+%room 11 %kind+prisoner 6 %kind+to 5
        %kind+up -5 %kind~the 6 %object 14 %object+$ 14 %opening 14 %opening+$ 14 %opening+with 6 %room 16 %room+$ 19 %room+later -9
        %shape 6 %shape+%kind 6 %shape+into 7 %shape~%room 6 %side 8 %side+$ 5 %team+$ 5 * 132 -ar 5 -de 5 -ds 11 -ed 5 -el 5 -en 5 -er 9
        -ey 5 -ge 6 -gh -4 -in 5 -ke -6 -lf 5 -ly 8 -ng 5 -nk -5 -nt 8 -om -5 -on 4 -ow 8 -rd 7 -re 10 -rs 9 -se 6 -ss 6 -te -5 -th 10 -ty
        5 -ws -5 ^%C%C 13 ^%C%K 10 ^%C%T 11 ^%C%ground -5 ^%K%C 25 ^%K%K 11 ^%K%P 5 ^%K%T 13 ^%K%kind 8 ^%T%K 7 ^%T%ground 9 ^%T%object 9
        ^%T%opening 12 ^%T%room 7 ^%U%C 6 ^%U%T 8 ^%U%side 11 ^%kind$ 14 ^%kind%C -5 ^%kind%T 5 ^+%kind 11 ^+be 8 ^+cross 10 ^+displace 4
        ^+drop -6 ^+duck 5 ^+follow 5 ^+go 10 ^+grab 9 ^+haul 6 ^+head 10 ^+heading 6 ^+hold -5 ^+hoof 4 ^+in 10 ^+inside 5 ^+into 5 ^+lie
        -4 ^+link 5 ^+made -5 ^+make 7 ^+move 10 ^+moving 11 ^+new 5 ^+on 11 ^+over 8 ^+push -6 ^+reach 8 ^+regroup 6 ^+relocate 7
        ^+rotate 5 ^+run 8 ^+shift 4 ^+shuffle 11 ^+skirt -4 ^+sprint 5 ^+swing 6 ^+take 4 ^+the 9 ^+transition 7 ^+up 12 ^+walk 8 ^+your
        5 ^-'s -6 ^-ce 5 ^-ck -6 ^-de 8 ^-es 6 ^-le 12 ^-ng 7 ^-on 9 ^-py 9 ^-rs 16 ^-ss 5 ^-te 11 ^a 5 ^at 5 ^back 4 ^be 5 ^beeline 5
        ^bodies 5 ^converge 6 ^cross 7 ^destination 4 ^displace 6 ^double 8 ^downstairs 6 ^drop -5 ^file 5 ^follow 5 ^gather 5 ^go 11
        ^grab 10 ^haul 8 ^head 12 ^hold -4 ^hoof 5 ^in 10 ^inside 6 ^into 6 ^lie -5 ^link 9 ^made -5 ^make 7 ^mosey 5 ^move 9 ^moving 8
        ^new 5 ^on 8 ^over 8 ^position 7 ^push -6 ^reach 11 ^regroup 6 ^relocate 8 ^retreat -5 ^run 8 ^shift 4 ^shout 5 ^shuffle 7 ^slide
        5 ^stay -6 ^swing 5 ^take 5 ^the 9 ^top -4 ^transition 7 ^trek 5 ^up 11 ^upstairs 18 ^walk 7 ^you're 8 ^your 6 a 8 a+%ground 9
        a+beeline 6 a+break 6 a+move 5 a+push -5 acro- 8 across 8 across+to 6 aim~%room 5 aim~the 5 around+to -5 ass 10 ass+on 7 at 12
        at+%ground 9 at+the 6 at~%kind 8 at~%opening 7 a~%opening 4 a~at 5 a~the 9 a~to 6 b+$ 5 balc- 10 balcony 9 bank 5 barn 5 be 5
        be+at 15 beel- 9 beeline 8 behind+the -4 be~%ground 7 bodi- 6 bodies 4 bodies~%room 6 bodies~the 5 bolt+for 5 bounce 5 bounce~the
        6 breach -4 break 7 brid- 11 bridge 6 burning 7 butt- 5 butts 4 by 5 by+the 9 c 4 c+$ 7 cellar 7 cent- 4 centre 5 charlie 5 check
        5 check+out 7 chur- 4 church 8 closer -5 compound -4 cont- 6 container 6 conv- 5 converge 6 converge+on 5 converge~%room 7
        corridor -5 counter 5 cove- -5 cover -5 cros- 12 cross 8 crossroads 5 dest- 9 destination 10 destination+is 7 dini- 4 dire- 8
        direction 5 direction+of 5 displace 5 displace~the 5 double 8 down+to 9 down- 13 downstairs 11 down~%kind 5 down~%room 4 down~the
        6 drop~to -5 duck 6 duck+into 5 east 11 entr- -5 extr- 5 extraction 9 farm- 5 farmhouse 6 fenc- 7 fence 6 file 7 find~to 6 fire -7
        five 8 flan- -6 follow 4 follow~%ground 5 follow~the 5 follow~to 5 for 10 for+the 10 fountain 6 fridge -6 gara- 6 garage 5 gate 9
        gather 5 gather~%opening 5 go 11 go+%kind 8 go+check 7 go+for -7 go+in 6 go+join 18 go+round -4 go+stand 13 go+to 14 go+where -7
        go~%ground 6 go~%opening 16 go~%room 7 go~by 5 go~later -7 go~out 4 go~the 5 go~there 6 go~where 8 grab 8 grab+a 5 grab+the 5
        grab~%ground 13 grab~%kind 5 haul 10 haul+ass 7 haul~here 6 haul~the 5 haul~to 5 head 10 head+%kind 8 head+up 6 heading+towards 5
        heading~%ground 8 head~%ground 14 head~the 6 here 13 here+$ 13 high -6 hold~%ground -6 hold~to -5 hoof 5 host- -5 hostage -5
        i'm~the -6 i'm~to -7 in 10 in+$ -5 in+%ground -5 in+%opening 8 in+%room 10 in+the 9 inside 6 inside+the 5 inside~%room 5 into 10
        into+the 14 into~%room 7 in~%ground -6 in~%room 12 is 10 is+that 9 is+the 7 it 6 it+$ -5 it+%kind 10 it+to 10 join 21 join+$ 14
        jump 5 jump+down 7 jump~%ground 6 jump~to 4 kitc- 5 kitchen 6 late- -6 later -7 later+$ -5 leap- -5 left 5 link 10 link+up 10
        link~with 10 livi- 8 living 8 loading 5 look 5 look+at 5 look- -4 make 6 make+for 14 make~at -7 make~beeline 5 make~break 6
        make~push -5 make~stand -7 make~that 5 make~the 6 make~way 6 march~the 5 mark- 6 marker 5 me+$ -5 meet~%object 5 meet~the 5 mete-
        8 meters 8 meters+%kind 4 migrate+to 4 mose- 5 mosey~over 5 mosey~to 5 move 11 move+%kind 10 move+by -5 move+to 12 move+up -7
        move~%ground 7 move~%opening 7 move~%room 5 move~bounds -5 move~meters 5 move~my 7 move~that 5 move~the 6 movi- 6 moving 4
        moving+to 6 moving~where 6 near 9 need- 6 needed 6 needed+at 7 new+%ground 5 new~%ground 5 new~is 5 nort- 7 o'clock 4 occu- 9
        occupy 7 of+my 5 of+the -5 office 4 on 9 on+%kind 7 on+over 5 on~%ground 14 on~%object 5 on~%room -5 on~the 6 open -5 out+the 5
        outs- 9 outside 9 outside+$ 9 outside+of 8 over 14 over+by 9 over+the -7 over+there 17 over+to 15 over~the 5 pant- 6 pantry 5
        phas- 7 phase 7 phase+%shape 8 pile~%object 5 plac- -5 plant+yourselves 4 plant~at 4 poin- 5 point 6 porch 4 posi- 10 positioned 7
        positioned~%ground 5 positioned~%kind 5 positioned~the 5 post~%kind 5 pris- 9 prisoner 5 prisoner+$ 9 proceed~%ground 5
        proceed~the 5 push -6 push+for -6 push~the -6 push~to -5 rall- 6 rally 7 reac- 11 reach 10 reach+the 7 reach~%object 6 rear -12
        regroup 5 relo- 8 relocate 6 relocate+%kind 5 retreat -4 retreat+to -5 roof 15 rotate 5 rotate+to 6 rotate~%kind 6 roun- -6 round
        -5 run 10 run+over 6 run~%object 7 run~the 5 run~there 9 scatter -5 scatter+%kind -5 set+off 5 set~for 6 shed 14 shif- 5 shift 5
        shift~phase 4 shop -8 shout+the 6 shout~%ground 7 shuf- 11 shuffle 8 shuffle+%side 8 side -10 six 10 six+$ 11 slid- 5 slide 4
        sout- 5 spot 8 spri- 4 sprint~%ground 5 sprint~to 5 squeeze+into 5 squeeze~%ground 5 stai- 9 stairwell 5 stan- 9 stand 5 stand+at
        -7 stand+where 6 stay -6 stop 9 stop+is 14 stop~the 5 study 4 swin- 4 swing+by 7 swing~%room 7 take+up 9 take~%ground 16 take~from
        5 take~of 5 take~this 5 take~to 8 take~up 5 take~where 6 team 5 ten 6 that 11 that+%kind 13 the 28 the+%foe -6 the+%ground 16
        the+%kind 8 the+%object 11 the+%opening 8 the+%room 14 the+water 6 their 5 their+%kind 6 them -8 ther- 8 there 5 there+$ 13
        the~%ground 7 the~%kind -5 the~is -7 the~them -4 the~to -5 thir- 5 third 6 this+$ 5 those+%ground 5 thro- -6 through -5 time+it 5
        to 17 to+%ground 6 to+%kind -7 to+that 10 to+the 18 to+where 14 top 13 towa- 5 towards 6 towe- 9 tower 14 tran- 8 trap- 6 trav- 6
        travel 5 truc- -7 truck -8 up 10 up+a 7 up+here 12 up+with 9 upst- 14 upstairs 15 up~%ground 13 up~%kind -8 up~to -6 van 14 walk 7
        wand- 6 wander+over 6 wander~the 6 want- 5 wanted 5 ware- 6 wate- 5 water 8 water+%ground 5 wayp- 5 waypoint 6 west 7 wher- 8
        where 9 where+you 5 wind- 5 window 10 with 8 with+%team 6 with+the -4 withdraw~the -5 yards 4 you're 6 you're+needed 6
        you're+wanted 7 you're~%room 6 you're~at 5 you're~in 4 you're~the 9 your 6 your+butts 5 your+destination 6 your+stand -5 your+stop
        10 your- 8 yourself 10 yourselves 10 your~%kind 5 your~is 9 your~that 6 your~the 5 zone -4
      non_lethal: |
        #1 23 #2 49 #3 36 #4 17 #5 7 #6 8 %C 67 %K 100 %P 6 %T 48 %U 24 %foe 17 %foe+$ 11 %foe+alive 9 %foe+dies 11 %foe+down 4 %kind 8
        %kind+$ -6 %kind+%foe 7 %kind+%ground 6 %kind+%kind 8 * 134 -'t 11 -al 11 -ce 6 -ct 12 -cy 6 -er 10 -fs 11 -le 6 -ls 6 -ng 8 -ol 5
        -on -5 -rs 10 -ry 8 -se -5 -st 10 -ts 7 -ve 13 ^%C$ -8 ^%C%C 10 ^%C%K 9 ^%C%T 8 ^%C%kind 5 ^%C%side 5 ^%K$ 15 ^%K%C 27 ^%K%K 17
        ^%K%T 16 ^%K%foe 9 ^%U$ 12 ^%U%C 11 ^%U%K 8 ^%foe%K 8 ^%foe%P 5 ^+%foe 7 ^+aim 9 ^+arrest 11 ^+arrests 6 ^+avoid 7 ^+bloodshed 10
        ^+bodies 6 ^+book 10 ^+bring 8 ^+by 6 ^+capture 10 ^+cellar 6 ^+cuff 7 ^+deaths 11 ^+don't 6 ^+going 5 ^+him 9 ^+kill -5 ^+killing
        9 ^+kills 6 ^+knock 9 ^+knockouts 7 ^+less 6 ^+let 7 ^+live 6 ^+make 6 ^+me -5 ^+minimum 6 ^+nick 14 ^+nobody 5 ^+non 7 ^+not 6
        ^+pacifist 9 ^+pacify 8 ^+pepper 6 ^+prisoners 10 ^+put 9 ^+rubber 9 ^+secure 5 ^+shoot 7 ^+show 7 ^+slap 6 ^+spare 8 ^+stun 6
        ^+subdue 9 ^+tackle 7 ^+take 11 ^+tase 8 ^+tasers 6 ^+them 9 ^+tie 15 ^+turn 6 ^+wound 4 ^+zero 9 ^+zip 10 ^-'t 7 ^-al 11 ^-dy 5
        ^-ed 7 ^-es 9 ^-fy 7 ^-hs 12 ^-id 4 ^-in 9 ^-ls 7 ^-ng 11 ^-re 12 ^-rs 16 ^-st 12 ^-ts 8 ^-ue 6 ^-um 6 ^arrest 8 ^arrests 7 ^avoid
        7 ^bloodshed 10 ^bodies 10 ^book 10 ^bring 6 ^by 6 ^capture 10 ^cellar 7 ^cuff 9 ^deaths 8 ^don't 5 ^him 10 ^kill -4 ^killing 6
        ^kills 7 ^knock 10 ^knockouts 7 ^less 9 ^let 10 ^live 5 ^make 8 ^minimum 5 ^nick 11 ^nobody 7 ^not 6 ^one 9 ^pacifist 8 ^pacify 8
        ^pepper 5 ^prisoners 14 ^put 4 ^rubber 8 ^shoot 5 ^show 7 ^spare 12 ^stun 8 ^subdue 6 ^tackle 6 ^take 10 ^tase 8 ^them 9 ^tie 15
        ^turn 5 ^use 4 ^zero 11 ^zip 11 a -4 a+surrender 4 aim 6 aim+for 7 aim~legs 4 aim~the 9 aliv- 13 alive 12 alive+$ 10 arre- 22
        arrest 18 arrest+$ 13 arrests 15 arrests+$ 11 arrests+only 7 arrest~%foe 5 auth- -4 avoi- 5 avoid 5 avoid+killing 7 bags 9 bean 7
        bean- 8 beanbags+$ 5 bloo- 11 bloodshed 9 bloodshed+$ 11 bodi- 11 bodies 5 book 15 book+him 11 brea- 10 breathing 12 breathing+$
        14 brin- 7 bring 6 bring+him 7 bring~down -4 bring~in 12 bull- -5 by~book 6 capt- 15 capture 13 capture+$ 7 capture+the 5 casu- 12
        casualties 10 casualties+$ 12 cell- 6 cont- 6 contacts 5 cuff 9 cuff+that 7 cuff- 12 cuffs 9 cuffs+$ 5 cuffs+on 7 cuff~%foe 10
        cust- 4 custody+$ 5 dead- 6 deadly 7 deadly+force 7 deat- 11 deaths 12 deaths+$ 14 detain 10 die 5 die+$ 6 dies 17 dies+$ 17 disa-
        6 disable 8 do+not 7 don'- 10 don't 10 don't+kill 22 down+$ 5 do~force 5 do~kill 9 for 7 for+questioning 5 for+the 8 forc- 7 force
        14 force+$ 11 gets 9 gets+killed 12 give+up 5 go+non 6 going 5 go~lethal 9 ground 5 guy 4 has 8 has+to 8 her 16 her+$ 6 him 21
        him+$ 11 him+alive 9 him+breathing 11 him+down -5 him+for 8 him+in 11 him+into 7 him+live 5 him+out 6 him+prisoner 5 him+surrender
        4 him+up 6 him~questioning 10 host- 7 hostage 5 in 6 in+$ 7 into+custody 7 it+$ -6 it+to 12 kill 16 kill+$ 18 kill+him 5 kill- 17
        killed 7 killed+$ 6 killing 14 killing+$ 16 kills 5 kills+$ 8 knoc- 11 knock 4 knock+him 8 knockouts 5 knockouts+only 7 knock~out
        8 knock~up 8 lead- 4 legs 5 legs+$ 10 less 10 less+lethal 8 let 5 let+him 10 let+them -5 leth- 15 lethal 12 lethal+$ 13 lethals 6
        let~live 9 live 10 live+$ 9 live+capture 5 live- 5 lives+$ 4 make 5 make+the 5 make+them 6 make~surrender 10 make~that 7 man 6 me
        -5 merc- 8 mercy 5 mercy+$ 5 mini- 8 minimum 5 minimum+force 7 my 5 my+%foe 5 nick 9 nick+him 9 nobo- 8 nobody 5 nobody+dies 9
        nobody+gets 5 nobody+has 5 nobody~die 5 nobody~killed 5 non 14 non+lethal 13 nonlethal 10 not 10 not+kill 11 not+use 5 not~kill 8
        o'cl- 5 off -6 on+him 5 one 5 only 15 only+$ 17 paci- 12 pacifist 9 pacifist+run 7 pacify 7 pacify+them 7 pepp- 4 pepper 7
        pepper~only 4 piece+$ 5 pris- 13 prisoners 12 prisoners+$ 13 put 7 put+%foe 5 right 4 rounds 10 rounds+$ 9 rubb- 8 rubber 9
        rubber+rounds 6 run 5 secu- 6 secure+the 4 secure~%foe 4 set+to 5 set~stun 6 shoo- 8 shoot 6 shoot+to 7 shooters 8 shoot~wound 6
        show 7 show+mercy 10 slap 5 slap+cuffs 5 slap~him 6 slap~on 5 snip- -5 spar- 12 spare 12 spra- 5 spray 5 spray+only 7 stay -5 stun
        18 stun+only 7 subd- 11 subdue 9 subdue+them 7 surr- 11 surrender 14 surrender+$ 21 susp- 8 suspect 11 swit- 6 switch+to 5
        switch~beanbags 5 tack- 8 tackle 7 tackle+him 6 take 10 take+him 5 take+my 5 take+them 20 take- 5 taker 7 take~%foe 13 take~%kind
        7 take~alive 10 take~down 13 take~into 7 take~prisoner 7 tase 6 tase+that 7 tase- 18 tasers 15 tasers+$ 15 tase~%foe 7 taze 8 that
        11 that+$ 8 that+%foe 7 the 17 the+%foe 13 the+arrest 5 the+book 5 the+legs 11 their+lives 6 them 17 them+$ 6 them+alive 8
        them+breathing 5 them+down 8 them+for -6 them+in 8 them+to 9 them~give 6 them~piece 6 them~questioning -8 them~up 6 the~alive 7
        tie 15 tie+him 11 tie~up 4 to 17 to+beanbags 7 to+die 5 to+give 6 to+stun 10 to+surrender 9 to+wound 5 turn 7 turn+it 7 turr- 8
        turret 8 unde- 5 under 5 under+arrest 5 up+$ 7 use 8 use+lethal -7 use+minimal 5 use+non 5 use+tasers 8 use~lethal 4 woun- 11
        wound 10 wound+$ 10 zero 12 zero+casualties 6 zip 7 zip+him 9
      none: |
        #1 33 #2 54 #3 36 #4 17 #7 -7 #8 -6 %C 69 %K 99 %P 23 %T 51 %U 36 %foe 14 %foe+$ 9 %foe+%ground -6 %foe+%kind 8 %foe+%side 9
        %foe+appear 8 %foe+at 7 %foe+down 17 %foe+from -4 %foe+in 9 %foe+more 11 %foe+of -5 %foe+off -5 %foe+on 6 %foe+piece -5
        %foe+pinned -5 %foe+rifle 5 %foe+saw 6 %foe+sec 11 %foe+shoots -5 %foe+the -5 %foe+to 5 %foe+up -6 %foe~%foe -8 %foe~%ground 11
        %foe~%kind -7 %foe~%opening 7 %foe~%room 5 %foe~%side 4 %foe~all -4 %foe~covered 5 %foe~die -5 %foe~fair -4 %foe~game -5 %foe~get
        -5 %foe~gets 10 %foe~the 11 %foe~to -5 %foe~us 5 %foe~you -6 %ground 12 %ground+$ 10 %ground+%kind -6 %ground+creek 5 %ground+it
        -6 %ground+jack 6 %ground+leaks 4 %ground+me -6 %ground+note 7 %ground+of 9 %ground+secure 7 %ground+the -5 %ground+time -5
        %ground+with -4 %ground~%room 7 %ground~%side 8 %ground~the 7 %ground~there 8 %ground~tonight 6 %ground~view 6 %kind 19 %kind+$ 13
        %kind+%foe 8 %kind+%object 6 %kind+%opening 5 %kind+%room 14 %kind+ammo 5 %kind+ask -4 %kind+at -6 %kind+close 5 %kind+cover -5
        %kind+enough -7 %kind+hostage -4 %kind+in 14 %kind+is 6 %kind+it -9 %kind+light -5 %kind+mag 8 %kind+means 8 %kind+mission 4
        %kind+out -7 %kind+profile -4 %kind+risky -5 %kind+sale 5 %kind+season -5 %kind+thought -5 %kind+time 8 %kind+to -8 %kind+with -6
        %kind~%foe -9 %kind~%ground 7 %kind~%object 6 %kind~an 7 %kind~chef 6 %kind~contact 6 %kind~eyes 10 %kind~five 7 %kind~here 6
        %kind~hole 5 %kind~inventory 5 %kind~smoke 5 %kind~spelled 5 %kind~that -5 %kind~the 10 %kind~ticket 7 %kind~up -8 %kind~with 5
        %object 14 %object+$ 11 %object+belongs 4 %object+check 6 %opening 14 %opening+$ 12 %opening+%kind 9 %opening+down -7
        %opening+here 6 %opening+opened 8 %opening+that -6 %room 13 %room+$ 11 %room+%ground -5 %room+%kind -4 %room+clear 8 %room+cleared
        -5 %room+later 11 %room+secure 6 %room+stinks 4 %shape 13 %shape+heels 7 %shape+held 7 %shape+inches 6 %shape+it -5 %shape+ranks 7
        %shape+rings 6 %shape+up -6 %shape~busy 5 %shape~is 10 %shape~off 5 %shape~pockets 5 %side 13 %side+$ 15 %side+%kind 7 %side~%kind
        6 %side~%opening 7 %team 5 %team+$ -5 * 137 -'s 11 -'t -6 -ak 8 -al -7 -am 6 -ar 8 -be 8 -by 7 -ch 7 -cy -10 -ed 12 -ek 7 -ep 4
        -er 9 -es 10 -et 6 -ff 4 -ft 8 -ge 6 -gn 5 -he 7 -ht 6 -ic 7 -in -7 -ke 12 -ks 11 -ld 7 -le 7 -ls 12 -ly 5 -me 5 -ng 10 -nk 11 -ns
        10 -nt 6 -ny 6 -on 5 -or 5 -ot 7 -ow 6 -ps 8 -re 8 -rs 9 -ry 9 -sh 8 -te 8 -th 5 -ty 13 -un 8 -up -4 -ve 8 -vy 4 -ze 9 1+$ -5 ^%C$
        17 ^%C%C 10 ^%C%K 8 ^%C%P 9 ^%C%T 12 ^%C%U 13 ^%C%foe 7 ^%C%ground 8 ^%C%kind 9 ^%C%opening -5 ^%K$ 19 ^%K%C 26 ^%K%K 15 ^%K%P 11
        ^%K%T 15 ^%K%U 21 ^%K%ground 8 ^%K%object 4 ^%K%opening 5 ^%K%shape -5 ^%P$ 19 ^%P%C 15 ^%P%K 15 ^%P%T 8 ^%P%U 8 ^%P%kind 6
        ^%P%side 6 ^%P%team 6 ^%T$ 22 ^%T%C 9 ^%T%K 13 ^%T%P 18 ^%T%T 18 ^%T%U 20 ^%T%foe 13 ^%T%ground 7 ^%T%object 5 ^%U$ 27 ^%U%C 12
        ^%U%K 15 ^%U%P 9 ^%U%T 5 ^%U%U 20 ^%U%foe 4 ^%U%kind 9 ^%U%side -6 ^%foe$ 6 ^%foe%C 16 ^%foe%U 11 ^%foe%ground -5 ^%ground%C 4
        ^%ground%K 10 ^%ground%U 7 ^%ground%side -4 ^%kind$ 10 ^%kind%P 5 ^%kind%T 4 ^%kind%U 11 ^%kind%foe 6 ^%kind%ground 6 ^%kind%kind
        -10 ^%kind%object 6 ^%kind%opening 17 ^%kind%room 13 ^%object$ 12 ^%opening%K 5 ^%opening%kind 15 ^%room%K 15 ^%room%ground -5
        ^%shape%P 5 ^%shape%U 13 ^%side%T 6 ^+%foe 13 ^+%ground 6 ^+%kind 15 ^+%object 12 ^+%opening 8 ^+%room 9 ^+%shape 11 ^+about 5
        ^+action -5 ^+admit 5 ^+advance 4 ^+affirmative 8 ^+after 5 ^+again 8 ^+alarms -5 ^+almost 6 ^+alpha's 5 ^+already 7 ^+always 5
        ^+ammo 9 ^+another 7 ^+any 12 ^+anything 7 ^+are 10 ^+arm's -4 ^+at 15 ^+away -5 ^+backpedal -6 ^+bad 12 ^+battery 6 ^+be 8 ^+bear
        6 ^+believe 9 ^+best 7 ^+blast -4 ^+bleeding 5 ^+bless 4 ^+bloodshed -6 ^+body 7 ^+brave -7 ^+brb 5 ^+breach -5 ^+breached 9
        ^+breaching 7 ^+bruh 7 ^+by 12 ^+call 11 ^+camp 7 ^+cease 9 ^+certainly 5 ^+change 5 ^+check 5 ^+checking 4 ^+cheer 7 ^+civilian 5
        ^+classic 4 ^+clean 5 ^+clear 5 ^+close 12 ^+cold 10 ^+come 9 ^+coming 9 ^+copy 14 ^+covering 5 ^+cut -5 ^+data 5 ^+dead 10
        ^+deaths -7 ^+diamond -5 ^+did 10 ^+die 11 ^+died 10 ^+dies 13 ^+dome -5 ^+don't -8 ^+done 13 ^+down 7 ^+dreaming 5 ^+ease -5
        ^+enough 10 ^+entry -6 ^+evening 5 ^+everybody's -6 ^+exactly 8 ^+face 8 ^+fair 11 ^+falling 7 ^+fast 7 ^+fell 6 ^+find 6 ^+finish
        5 ^+five 4 ^+flashbangs 6 ^+flatten -6 ^+footsteps 4 ^+for 8 ^+fortify -6 ^+found 5 ^+friendlies 6 ^+fun 5 ^+funny 5 ^+getting 9
        ^+gg 5 ^+ghost -5 ^+give 6 ^+go 7 ^+good 21 ^+got 10 ^+great 9 ^+grenade 10 ^+gunplay -6 ^+guns -5 ^+ha 8 ^+haha 9 ^+hang 9 ^+hard
        10 ^+has 8 ^+hate 8 ^+he 10 ^+he's 16 ^+head -5 ^+hear 9 ^+heard 6 ^+heavy 6 ^+held 6 ^+hell 8 ^+help 4 ^+here 8 ^+hi 5 ^+hide -5
        ^+him 8 ^+hold 11 ^+holy 6 ^+hostage 10 ^+hot 11 ^+how 15 ^+hug -5 ^+huh 7 ^+i 18 ^+i'd 4 ^+i'll 19 ^+i'm 24 ^+i've 10 ^+ice -5
        ^+imagine 7 ^+in 7 ^+interesting 5 ^+invite 9 ^+is 16 ^+it 5 ^+it's 12 ^+join 8 ^+kill 6 ^+killed 6 ^+kind 5 ^+know 15 ^+lead -5
        ^+learn 6 ^+leave 9 ^+lethal 8 ^+lie 4 ^+lmao 8 ^+load 8 ^+looks 8 ^+lost 10 ^+love 12 ^+luck 5 ^+made 5 ^+marry 5 ^+me 9 ^+meh 7
        ^+might 7 ^+mirrors 5 ^+missed 10 ^+mission 7 ^+more 5 ^+mouths -5 ^+move 6 ^+movement 7 ^+moving 7 ^+much 11 ^+mud 5 ^+muster -5
        ^+mute 12 ^+my 7 ^+nasty -6 ^+negative 6 ^+never -8 ^+nice 22 ^+nick -6 ^+night 6 ^+nobody -6 ^+not -5 ^+of 5 ^+off 6 ^+only 7
        ^+oops 11 ^+opened 5 ^+or 7 ^+ouch 6 ^+out 9 ^+over 8 ^+overlook -4 ^+overwatch 4 ^+pause 6 ^+peek 7 ^+perfect 6 ^+pick 8 ^+piece
        5 ^+pincer 9 ^+play 8 ^+plenty 5 ^+plug -5 ^+pop -7 ^+prep -5 ^+press 8 ^+pretend -6 ^+pretty 12 ^+prioritise -6 ^+probably 4
        ^+protect -6 ^+provide -5 ^+quit 5 ^+quite 7 ^+rather 6 ^+ready 5 ^+real 10 ^+really 9 ^+regroup -4 ^+reloading 8 ^+remain -7
        ^+remember 10 ^+repeat 7 ^+report 5 ^+restart 6 ^+retreat 6 ^+retrograde -6 ^+reverse -5 ^+rip 9 ^+roger 11 ^+roll -5 ^+rounds -5
        ^+run 4 ^+running 7 ^+safeties -5 ^+saw 8 ^+say 17 ^+see 12 ^+seems 12 ^+seen 6 ^+send 5 ^+set 7 ^+settle -6 ^+she's 5 ^+short 5
        ^+shot 8 ^+shotguns 5 ^+shots 6 ^+show 6 ^+shuffle -5 ^+sit 6 ^+sitrep 7 ^+sleep 8 ^+slow 9 ^+smoke's 4 ^+solid 8 ^+some 6
        ^+someone's 5 ^+sound 6 ^+sounds 5 ^+speed 6 ^+spoiler 5 ^+spread 7 ^+stacked 6 ^+standing 7 ^+statue 8 ^+stayed 7 ^+stealth's -5
        ^+still 11 ^+stuck 4 ^+stupid 5 ^+suit 6 ^+suppressing 5 ^+sure 7 ^+swamp 5 ^+swing -7 ^+take 8 ^+taking 9 ^+talk 15 ^+ten 7
        ^+terrible 9 ^+testing 5 ^+thank 6 ^+that 9 ^+that's 7 ^+the 8 ^+there's 8 ^+these 6 ^+they 14 ^+they're 14 ^+think 6 ^+this 8
        ^+threw 6 ^+tight 7 ^+time 5 ^+tiptoe -5 ^+too 9 ^+took 7 ^+totally 4 ^+travelling -5 ^+tripwire 6 ^+trucks -7 ^+true 7 ^+turn 9
        ^+ugh 5 ^+unbelievable 5 ^+under 12 ^+understood 10 ^+unmute 7 ^+unrestricted -6 ^+unsuppressed -5 ^+veer 6 ^+very 4 ^+visual 6
        ^+void -6 ^+vote 6 ^+waiting 7 ^+was 5 ^+watch 12 ^+watching 4 ^+way 6 ^+we 8 ^+we're 5 ^+weird 6 ^+welcome 6 ^+went 7 ^+whack -4
        ^+what 21 ^+what's 9 ^+whatever 5 ^+whats 4 ^+where 10 ^+where's 7 ^+which 8 ^+who 10 ^+who's 9 ^+why 9 ^+windows 5 ^+wins 5
        ^+wish 9 ^+with 7 ^+worries 4 ^+worst 8 ^+wow 10 ^+wrap 4 ^+wrong 8 ^+yet 9 ^+you've -6 ^+yourselves -5 ^+zero -5 ^-'s 18 ^-ad 6
        ^-an 9 ^-at 13 ^-ck 5 ^-ct 10 ^-dy 8 ^-ed 15 ^-ee 5 ^-el 12 ^-er 9 ^-es 9 ^-et 5 ^-ey 5 ^-fy -8 ^-gh 7 ^-go 8 ^-hs -9 ^-ht 9 ^-ic
        5 ^-id 11 ^-il -5 ^-ks 6 ^-ll 9 ^-ly 16 ^-my 13 ^-nd 7 ^-ne 7 ^-ng 17 ^-nt 9 ^-od 11 ^-ok -4 ^-or -6 ^-ps 8 ^-re 8 ^-rs 6 ^-rt 5
        ^-se 9 ^-sh 5 ^-ss 6 ^-st 5 ^-te 7 ^-th 9 ^-ts 7 ^-ty 11 ^-up -8 ^-ve 5 ^-ys 6 ^a 6 ^about 6 ^action -5 ^admit 5 ^advancing 8
        ^affirmative 9 ^again 11 ^alarms -8 ^alpha's 5 ^already 7 ^always 6 ^am 7 ^ammo 10 ^announce -5 ^any 13 ^are 9 ^area 9 ^at 11
        ^away -8 ^back 7 ^backpedal -6 ^bad 11 ^battery 5 ^be 8 ^bear 6 ^beat 5 ^bed 5 ^been 5 ^behind 7 ^believe 9 ^best 7 ^big 13 ^bins
        -6 ^bloodshed -7 ^bodies -4 ^body 7 ^bounding -5 ^brave -7 ^breach -7 ^breached 5 ^breaching 7 ^brilliant 4 ^broken 6 ^by 10 ^call
        9 ^calm 5 ^camp 5 ^cease 10 ^cheap 4 ^check 6 ^cheer 6 ^civilian 5 ^clap -5 ^clean 6 ^clear 8 ^clip -5 ^close 10 ^cold 9 ^come 6
        ^coming 10 ^contact 12 ^control -5 ^copy 14 ^covered 9 ^covering 7 ^crap -5 ^dark 10 ^data 5 ^dead 7 ^deaths -5 ^diamond 5 ^did 13
        ^die 12 ^died 7 ^dies 10 ^do 5 ^dome -7 ^don't -9 ^done 13 ^door 12 ^doors 5 ^down 8 ^downstairs -7 ^dreaming 6 ^drive -6 ^easy 4
        ^end 5 ^enemy 12 ^engagement -6 ^enough 7 ^entry -5 ^evening 6 ^everywhere 5 ^exactly 5 ^explain 5 ^eyes 6 ^face 8 ^fair 10
        ^fairly 6 ^falling 9 ^far 8 ^fast 9 ^fell 7 ^finish 6 ^flanking 6 ^flash 5 ^flashbang 8 ^flatten -6 ^for 13 ^formations 5 ^fortify
        -5 ^found 7 ^friendlies 5 ^front 13 ^full 5 ^fun 7 ^getting 7 ^gg 6 ^ghost -5 ^ghosts -5 ^give 8 ^go 6 ^going 6 ^good 20 ^got 12
        ^great 9 ^grenade 7 ^guard -6 ^gun -6 ^gunfire 5 ^gunplay -7 ^guns -5 ^ha 7 ^haha 8 ^hang 7 ^hard 11 ^has 8 ^hate 9 ^he 10 ^he's
        18 ^head -5 ^hear 13 ^heard 6 ^held 9 ^hell 9 ^help 5 ^here 8 ^hi 8 ^him 5 ^hit 5 ^hold 11 ^holding 7 ^holy 5 ^hostage 11
        ^hostages 4 ^hostile 6 ^hostiles 7 ^hot 12 ^how 16 ^how's 6 ^huh 9 ^i 18 ^i'll 18 ^i'm 22 ^i've 8 ^ice -5 ^imagine 9 ^in 7
        ^interesting 6 ^into 8 ^invite 7 ^is 17 ^isn't 5 ^it's 13 ^kick -5 ^kill 5 ^killed 4 ^kind 5 ^kitchen 6 ^know 16 ^ladder 10 ^land
        -5 ^last 11 ^learn 5 ^leave 8 ^left 5 ^let 5 ^lethal 6 ^level 8 ^light -5 ^line 7 ^lmao 7 ^load 12 ^long 8 ^longer -5 ^looking 5
        ^looks 7 ^lost 8 ^love 9 ^luck 6 ^made 6 ^marksman 6 ^me 8 ^might 5 ^missed 5 ^mission 8 ^month 4 ^more 5 ^move 5 ^movement 8
        ^moving 8 ^much 12 ^mud 5 ^muster -4 ^mute 10 ^my 8 ^nasty -6 ^negative 8 ^never -6 ^nice 21 ^night 6 ^ninjas -5 ^nobody -5 ^noise
        -4 ^north 8 ^not -6 ^of 5 ^off 6 ^on 6 ^one 6 ^oops 12 ^open 6 ^opened 5 ^opening 6 ^or 6 ^oscar -5 ^ouch 4 ^out 7 ^over 8 ^pardon
        6 ^park -5 ^pass 5 ^patrol 5 ^pause 5 ^peek 6 ^peep 4 ^perfect 6 ^piece 5 ^pincer 10 ^plan -6 ^plans -5 ^play 9 ^poor 6 ^pop -6
        ^prep -5 ^press 5 ^pretend -7 ^pretty 11 ^protect -5 ^quit 6 ^rally -5 ^rather 4 ^ready 9 ^real 9 ^really 6 ^red 8 ^regroup -6
        ^reload 5 ^reloading 7 ^remain -7 ^remember 8 ^repeat 5 ^report 8 ^reverse -6 ^ridiculous 5 ^rip 10 ^roger 10 ^run 5 ^running 8
        ^same 18 ^save 5 ^saw 8 ^say 15 ^second 14 ^see 12 ^seems 9 ^seen 7 ^send 6 ^set 5 ^settle -6 ^she's 5 ^shot 8 ^shotguns 5 ^shots
        6 ^show 8 ^silent -4 ^sit 6 ^sitrep 6 ^sleep 7 ^slow 10 ^smoking 6 ^snipers 5 ^solid 7 ^some 6 ^someone's 4 ^soon 7 ^sound 6
        ^sounds 8 ^speed 5 ^spread 6 ^stacked 7 ^stairs 10 ^standing 6 ^statue 7 ^stay 6 ^stealth 6 ^stealth's -6 ^still 9 ^stop 6 ^stuck
        6 ^stupid 7 ^such 5 ^suit 5 ^suppressing 6 ^suppressors -5 ^sure 8 ^suspect 8 ^swing -7 ^take 8 ^taking 8 ^talk 15 ^tango 5
        ^target 8 ^ten 6 ^terrible 12 ^testing 5 ^thank 9 ^thanks 10 ^that 10 ^that's 8 ^the 7 ^there's 11 ^these 5 ^they 14 ^they're 15
        ^this 9 ^three 7 ^threw 5 ^tiptoe -5 ^too 10 ^took 7 ^top 6 ^trucks -5 ^true 5 ^turn 5 ^two 14 ^ugh 8 ^unbelievable 6 ^under 7
        ^understood 9 ^unmute 5 ^unrestricted -6 ^unsuppressed -8 ^upstairs -6 ^veer 5 ^visual 5 ^void -6 ^vote 5 ^waiting 8 ^wake 8 ^was
        5 ^watch 13 ^way 7 ^we 9 ^weird 6 ^went 5 ^were 4 ^whack -5 ^what 18 ^what's 10 ^whatever 11 ^where 11 ^where's 8 ^which 9 ^who 10
        ^who's 8 ^whoops 4 ^why 8 ^windows 5 ^wish 7 ^with 5 ^wow 10 ^wrap 6 ^wrecked 7 ^wrong 5 ^yay 5 ^yet 8 ^you're 5 ^you've -5
        ^yourselves -7 ^zero -6 ^zulu -8 a 14 a+$ -10 a+%kind 6 a+%opening 5 a+%shape 4 a+bang -5 a+bath 5 a+bigger 7 a+bit 10 a+break 8
        a+chair 6 a+colour 7 a+drink 7 a+flash -5 a+follow 6 a+funny 4 a+good 6 a+grip 6 a+knee -7 a+leg 11 a+life 6 a+mag -5 a+medic 8
        a+mess 5 a+minute 8 a+more -5 a+move -5 a+new 8 a+pincer -6 a+ranks -7 a+smoke -9 a+text 7 a+trap 7 a+wish 8 abou- 8 about 12
        about+it 6 about+the 6 above+$ 5 acqu- 5 act 8 act+$ 8 acti- -6 action -8 action+$ -9 admi- 8 admit 6 admit+it 9 adva- 8 advance 6
        advance+notice 13 affi- 10 affirmative 9 affirmative+$ 8 after+$ 9 after+another -5 after+me -5 agai- 11 again 7 again+$ 8
        against+us 7 ages 11 ages+$ 12 aggr- 8 aggressive 11 aggressive+ai 5 aggressive+marketing 4 aha 5 aha+$ 5 ahea- 5 ahead 5 ai 7
        ai+$ 6 alar- -5 alarms -6 alarms+$ -6 aler- 5 all 11 all+bunched 6 all+of -5 all+things 7 alley -5 allowed -7 allowed+$ -6 almo- 8
        almost 9 almost+there 5 alre- 8 already 8 alwa- 11 always 10 always+%ground 4 am 6 am+$ 7 amaz- 7 amazing 6 ambulance 5 ammo 18
        ammo+$ 19 an+a 5 an+op -4 an+opinion 9 angl- -7 angle -6 angle+$ -7 announce -4 another 6 another+smoke -5 another~%kind 5 answers
        5 any 10 any+%foe 7 any+key 5 any+movement 5 anyt- 6 anything 6 anything+$ 6 anything~a -4 anyw- 6 anywhere 8 anywhere+$ 8 apar-
        -7 apart+$ -5 app+$ 5 apparently 5 appe- 8 appear 8 appear+$ 8 appr- -8 approach -6 approved+$ -5 arc+is -5 are 8 are+$ 4 are+fair
        -6 are+spread 5 are+useless 6 are+you 12 area 9 are~to -7 arm'- -5 arou- -6 around -9 arse -5 ask+your 6 at 8 at+him 8 at+them -9
        at+this 8 at+work 5 atta- -8 attack -7 attitude+$ 5 at~%foe 9 auth- -6 awake 5 awake+$ 5 away 9 away+$ 11 awes- 5 awesome 6 a~good
        -6 a~of 5 a~on -9 a~out -5 a~the -10 baby 8 baby+$ 9 back 9 back- -6 backpedal -5 backpedal+$ -7 bad 15 bad+$ 16 bad+smoke 4 bags
        -5 band 8 band+$ 7 bang -6 bar 12 bare- 4 barely+does 4 bath 5 bath- -9 bathroom -9 battery 6 battery+%kind 5 be 10 be+$ 6
        be+%kind 8 be+%side 11 be+a 7 be+anywhere 9 be+clear 5 be+discreet -4 be+fierce -5 be+fine 7 be+here 5 be+honest 4 be+my -5
        be+nice 12 be+prudent -4 be+quiet -5 be+relentless -5 be+up 4 be+wary -8 be+worse 5 bear 6 bear+with 9 bear~me 6 beat+$ 7 beau- 6
        bed 11 bedr- 8 bedroom 8 been 9 been+there 5 behi- 6 behind 5 behind+me -6 behind+on 5 behind+the -5 behind+them 14 behind+you 10
        behind~%object -5 beli- 9 believe 6 bellies+$ -4 belo- 6 belongs 7 belongs+to 6 beside -5 best 10 best+$ 7 best+shot -5 bett- 10
        better 9 better+guns 8 betw- -5 be~%foe 6 be~%kind 7 be~by 6 be~early 6 be~more -5 be~nine 5 be~up -5 big 12 bigg- 5 bigger 6
        bigger+$ 6 bins+that -5 bird's+eye -5 bird- -5 bit 8 bit+quiet 5 blanks 5 blas- -8 blast -6 bles- 5 bless+$ 5 blim- 5 bloc- 6
        block 6 bloo- -8 bloodshed -6 bloodshed+$ -7 body 7 body+on 7 body~%room 7 body~the 9 boot+$ 6 both+$ 8 both+the -5 box 10 boxes 6
        brave -5 brave+$ -8 brb 5 brea- 11 breach 5 breach+$ -8 breached 7 breached+from 8 breached~%ground 8 breached~%kind 8
        breached~the 8 breaching 5 breaching+$ 6 break 5 break+$ 13 break+a 8 break~leg 7 breathe 4 bree- 6 breeze 6 breeze+$ 7 brid- -5
        brilliant+$ 4 bring+a 5 bring~friend 6 brok- 8 broken 9 bruh 6 bruh+$ 5 brut- -5 build~bug 4 bullets+go 6 bullets~%object 5
        bullets~through 6 bunched+up 4 bunk- -5 bunker -5 busy 8 butt- 11 butter 6 button 11 button+$ 6 by 8 by+$ 5 by+nine 5 by+ten 8 bye
        4 by~%kind 7 by~%room 7 by~way 6 call 17 call+$ 15 call+me 8 call+that 5 call~%kind 6 call~cover 6 call~off -5 calm 4 calm+down 8
        calm+it -5 came- 5 camera~%ground 5 cana- 6 canada+$ 8 cancel+$ -5 cancel+culture 9 card 5 care 11 care+$ 14 care+mate 7 care+of
        -5 ceas- 8 cease 5 cease+%kind 9 cent- -6 cert- 4 certainly 5 chai- 6 chair 9 chair+$ 7 chan- 6 change 13 change+$ 8 change+the 5
        changed -5 changed+my -5 channel 4 channel+$ 5 char- 6 charge+my 6 charge~%object 6 chea- 12 cheap 6 cheats+$ 5 chec- 13 check 8
        check+$ 6 check+it 8 check+this 6 checkpoint 10 check~%kind -6 check~messages 4 check~out 11 chee- 7 cheer 7 cheer+up 6 chef 6
        chef+$ 7 civilian 5 civilian~the 5 clap+him -4 clas- 5 classic 4 classic+$ 5 clea- 12 clean 8 clean+entry 17 clean+out -5
        clean~%room -6 clear 12 clear+$ 15 clear+it -7 clear+the -6 cleared+hot -7 cleared+it 11 clear~%object 7 clear~%room -12 clip+him
        -5 clos- 13 close 11 close+$ 15 close+%foe 7 close+call 8 close+in -9 close+it -5 close+on -6 close+up -5 close~%opening 5 club+$
        6 cold 5 cold+out 8 colo- 6 colour 4 come 7 come+$ 17 come+in -6 come+off 11 come- -6 comes -5 come~it 11 come~papa -5 come~party
        6 come~think 4 comi- 11 coming 11 coming+$ 11 coming+with -5 complaining 7 cont- 10 contact 15 contact+$ 6 contacts 5 control -7
        cool+skin 4 copy 11 copy+$ 6 copy+that 7 copy- 5 copying 5 copying+me 6 couc- 9 couch 8 could+take 5 could+use -6 coun- 7 count 11
        count+against 5 cour- 6 course 7 course+$ 7 courtyard -6 cove- 12 cover 10 cover+$ 6 cover+band 5 cover+letter 5 cover+matters 4
        cover+me -6 cover+the 6 cover+your 10 covered+$ -9 covered+me 8 covering 5 covering+$ 10 covering+%kind -5 covering+%side 10
        covering+me -10 covers -5 cover~ears 5 cover~mouth 7 cover~plan 5 cowards 5 crack+me 9 crack~up 6 crap -5 cras- 6 crash+$ 6 creek
        7 creek+$ 6 crisps 5 crisps+$ 4 cue -10 cue+$ -7 cult- 8 culture 7 culture+$ 6 cyli- 5 cylinders 5 cylinders+$ 6 dark 11
        data+%kind 5 day 15 day+$ 8 day+off 4 dead 10 deaths -6 deaths+$ -8 defe- 7 defend+$ 10 defensive 6 defensive+driving 7
        defensive+mindset -5 defensively+$ -5 deployed 4 dest- -6 diam- 5 diamond 6 did 17 did+$ 5 did+%team 4 didn't -6 didn- -6
        did~%room 6 did~that 5 did~the 5 die 6 died 7 died+$ 8 dirt -5 dirt+$ -6 disc- -8 discreet+$ -6 disp- -5 dist- -8 distance -5
        distance+$ -5 do 6 do+$ 23 do+a -10 do+it -7 do+not -12 do+that 14 do+the -5 do+this -14 do+you 18 does 6 does+anything 5 does+it
        -13 dog 13 doing+$ 4 dome -5 dome+him -6 don'- -7 don't -5 don't+get -5 don't+shoot 5 don't+want -5 done 11 done+$ 10 door 15
        door- 5 doors 8 doors+%kind 4 down 7 down+$ 9 down+bad 5 down+on -5 down+the -9 down+to 7 down- -13 downrange -7 downrange+$ -5
        downstairs -8 down~mag 6 down~my 5 down~pistol 5 do~%shape -5 drin- 10 drink 9 drink+$ 8 driv- 7 driving 6 drop 6 drop+a 6
        drop+the 6 drop~act 8 drop~follow 8 drop~sometime 5 each -6 each+%kind -6 earl- 8 earlier+$ 4 early 7 early+$ 6 ears 8 ears+$ 8
        east+$ 6 east+dirt -4 east+this 6 easy 19 easy+$ 9 easy+on 10 elev- 10 elevator 14 else 8 else+$ 8 empt- 6 empty 7 empty+%room 9
        empty+a -5 empty~on -5 end 5 enem- 7 enemy 7 enga- -6 engage+is 6 engagement -6 engagement+$ -7 engage~a 4 engage~word 6
        engaging+$ -4 enough+$ 11 enter -5 entry+$ 6 even 6 even- 6 evening 5 ever- 10 everything+$ 8 everything+is -7 everything~%foe -6
        everywhere 10 everywhere+$ 15 exac- 7 exactly 8 exactly+$ 8 exit -10 explain+$ 5 expo- -5 exposing -5 eye -11 eye+view -5 eyes 6
        eyes+$ 5 eyes+%side -6 eyes+on 9 eyes~%foe 13 face 7 face+it 9 fair+enough 5 fair+game -8 fair- 6 fairly 7 fairly+safe 5 fall- 9
        falling 10 falling+%kind 13 fanc- -8 fancy -7 fancy+$ -8 far 9 fart- 5 fast 6 fast+hands 6 feed 5 feed+the 5 feel- 10 feels 9 fell
        10 fell+%kind 7 figh- -7 fight -5 figu- 11 figure 10 figure+$ 9 find+a -6 find+out 13 fine 12 fine+$ 10 fing- 6 finger 5 finger+$
        7 fini- 5 finish 6 finish~ten 6 fire 11 fire- 6 fired 10 fired+$ 11 firing+$ -5 firing+on 5 firing~cylinders 5 firs- -5 first -5
        five 14 five+$ 15 five+minutes 6 flan- 8 flanking 5 flanking+%side 17 flanks -7 flas- 16 flash 9 flash+%ground 8 flashbang+out 8
        flashbangs 9 flashbangs+$ 7 flashbangs+hurt 5 flashes+$ 6 flatten -7 flatten+$ -5 fly -7 fly+$ -7 foll- 10 follow 8 follow+$ 6
        follow+it 8 follow+me -7 follow+the 5 follow+your 6 following+$ 9 following+me -9 following+the 6 food 10 food+$ 10 foot- 5
        footsteps+$ -9 footsteps+above 5 for+it 9 for+real 6 forc- -6 forget+your 5 forget~troubles 6 form+a -6 form+an 8 formation+$ -5
        formations+confuse 5 form~opinion 8 fort- -6 fortify -6 fortify+$ -8 forw- -9 forward -8 forward+$ -9 found 5 found+the 7
        found~keycard 4 four 7 four+$ 5 free 8 free+$ -6 free+means 9 frid- 6 fridge 8 frie- 6 friend 7 friend+$ 5 friendlies 6 frog -5
        from+the 5 fron- 5 front 7 full+ammo 5 fun 14 fun+$ 7 funn- 10 funny 10 funny+word 4 game 15 game+$ 15 game- 6 gaps+$ -5 gard- -5
        garden -5 get+closer 9 gets 5 gets+killed -5 gett- 13 getting 10 getting+shot 5 gg 6 ghos- -7 ghost -7 ghosts -7 ghosts+$ -6 give
        7 give+$ -8 give+it 12 give+them -6 give+up 8 give~a 4 give~here -5 give~rest 5 give~that 4 give~to -5 give~up 6 givi- -7 giving
        -8 glas- 10 glass 5 glass+$ 8 glov- -5 gloves -6 gloves+off -4 glue- -5 go 8 go+$ 7 go+%kind -9 go+away 16 go+baby 6 go+easy 15
        go+figure 10 go+for -6 go+home 14 go+in -9 go+on 22 go+packers 7 go+time -5 go+to 4 go+touch 5 god 6 god+$ 6 goes 4 goin- 12 going
        5 going+hot -5 going+in 11 going+off 4 going+round 5 gonn- 5 good 21 good+$ 6 good+%foe 6 good+%kind 6 good+cover 5 good+job 6
        good+shooting 5 got 13 got+$ -6 got+%foe 5 got+a 5 got+him 6 got+to -7 got~covering -7 got~have -5 got~me -6 go~%kind -5 go~%room
        5 go~admit 6 go~farther 5 go~glass 8 go~later 8 go~on 9 go~them 8 gran 5 grea- 12 great 12 great+$ 5 gren- 8 grenade 6
        grenade+gets 9 grenades 11 grenades+are 5 grip 5 grip+$ 5 grou- -10 ground -7 grow 6 gues- 8 guest 7 gun 9 gunfire+$ -4
        gunfire+outside 6 gunn- -9 gunner -8 gunp- -6 gunplay -6 gunplay+$ -7 guns+$ 10 guy 9 gym 11 ha 7 ha+$ 7 habi- 5 habits+$ 5 had 8
        haha 8 hand -8 hands 8 hands+$ 9 hang 9 hang+on 12 hang~%kind 5 hard 14 hard+$ 6 hard+mode 6 has 9 has+the 7 hate 13 hate+%ground
        6 have 10 have+it -6 have+overwatch 6 have+smoke 5 have+you -5 having 5 he 13 he's 15 he's+down 5 he's~%object 6 he's~the 9
        he+went 5 head+$ 9 head+down -5 heading 6 heading+to 7 heading~%object 5 heal- 7 health 7 health+$ 5 hear 15 hear+me 11 hear- 7
        heard 4 heard+a 6 heard~%opening 6 heat -5 heat+forget -5 heav- 6 heavy 9 heavy+%opening 7 held 13 held+$ 8 held+the 10
        held~%opening 8 hell+$ 5 help 10 help+$ 13 her -10 here 9 here+$ 8 he~go 5 he~the 5 hi 5 hi+there 5 hill -4 him 11 him+$ 7 him+a 5
        him+for -5 him+pass -5 him+there 9 him~questioning -7 hit+subscribe 6 hit+the 8 hit~%ground 5 hit~%room 8 hit~jack 6 hold 12
        hold+$ -5 hold+%ground -9 hold+on 17 hold+still 5 hold+the 6 hold+what -6 hold- 9 holding 8 holding+$ 9 holding+%kind -5
        holding+pattern 7 holding~%opening -7 holding~okay 5 hold~%ground 6 hold~don't 8 hold~drink 4 hold~got -7 hold~means 12 hold~no 5
        hold~photo 7 hold~shoot 8 hold~sprint 5 hold~thought 12 hold~you -5 holy 6 holy+moly 5 home 14 home+$ 18 hone- 10 honest 9
        honest+$ 7 hook -4 hope~%foe 5 hope~%kind 5 hope~was 5 host- 12 hostage 7 hostage+is 5 hostage+safe 7 hostage+secured 6
        hostages~about 5 hostile 7 hot+$ 7 how 15 how's 6 how+$ 8 how+%kind 5 how+do 6 hug+the -4 huh 8 huh+$ 9 hurt 10 hurt+$ 12 hydr- 8
        hydrated 8 hydrated+$ 8 i 20 i'd+rather 4 i'll 20 i'll+%ground 5 i'll+take 10 i'll~%ground 7 i'll~%side 10 i'll~the 12 i'm 25
        i'm+going 6 i'm+heading 6 i'm+on 11 i'm~%ground 10 i'm~%kind 10 i'm~overwatch 5 i'm~signal -7 i'm~smoke 5 i'm~the 13 i'm~to 11
        i've 10 i've+got 7 i've~the 5 i+changed -5 i+don't -6 i+go 6 i+have 5 i+take -7 ignore+it -5 ignore+the 7 ignore~noise 8
        ignore~outside 8 imag- 8 imagine 6 in 9 in+%ground 17 in+%kind -8 in+advance 5 in+cover 11 in+five 8 in+my 6 in+on -5 in+the 14
        in+theory 5 in+there -8 in+through -5 in+touch 9 inbo- 5 inch- 5 inches 5 infa- -7 infantry -6 init- -7 initiative -4 initiative+$
        -5 inside -5 interesting 5 interesting+$ 5 intervals -6 intervals+$ -6 into+cover 12 invi- 5 invite 9 invite+$ 4 in~%ground 8
        in~%room -5 is 14 is+$ 7 is+%foe 5 is+%kind 6 is+a -6 is+allowed -5 is+approved -8 is+busy 5 is+clear -7 is+in 6 is+on 5
        is+overrated 5 isn't 5 isn't+it 6 is~%opening 6 is~the 7 it 12 it's 11 it's+%kind 8 it's+go -4 it's+hot 6 it's+on -7 it's+quiet 5
        it's+safe 5 it's+too 6 it's+your 5 it's~%shape 10 it's~quiet 7 it's~time -6 it's~turn 5 it+$ 9 it+a 6 it+away 8 it+in -6 it+off 7
        it+or 5 it+real 7 it+up 8 it+you 9 i~him 6 i~it -6 i~mean -5 i~some -6 i~take 5 i~the 14 i~to 7 i~use -5 i~want -4 jack 6 jack+$ 6
        jamm- 5 job 8 job+$ 6 join+my 6 join+the 8 join~%kind 6 just 5 keep 5 keep+flanking 5 kettle 5 kettle+on 5 key 4 key+$ 5 keycard 4
        keycard+$ 4 kill 7 kill+$ -6 kill+count 6 kill+me 7 kill+some 5 kill- 7 killed 5 killed+%kind 4 killing+$ -4 killing+me 6 kills 6
        kills+count 5 kills~against 5 kill~lights 5 kill~time 9 kind 9 kind+$ 5 kind+of 5 kitc- 5 kitchen 7 knee -10 knee+$ -6 knock 6
        knock+it 9 knock~off 8 know 12 know+were -4 ladd- 11 ladder 5 lang- 4 last 13 late- 16 later 18 later+$ 11 laug- 9 laughing 7
        laughing+$ 9 lead -5 lead+on -5 lead- -5 leader -5 leak- 4 lear- 5 learn 7 learn+$ 6 leav- 8 leave 6 leave+$ 4 leave+me 7
        leave~%room 5 leave~along 7 leave~me 6 leave~to 5 left 13 leg+$ 6 legend+$ 6 length -4 let+fly -5 let+him -7 let+them 11 lethal 9
        lethal+$ 8 lett- 6 letter 6 letter+$ 6 let~%foe 6 let~after 6 let~closer 9 let~get 9 let~have -6 let~out 6 let~pass 7 let~past 8
        let~walk 7 leve- 9 level 9 lie+$ 7 life 13 life+$ 11 light -6 lights 12 lights+$ 4 like 15 like+a 4 like+my 4 link 5 link+$ 8
        livi- -6 living -5 lmao 8 lmao+$ 7 load 13 load+$ 9 load- 9 loading 7 lock- 9 locked 9 long 8 long- -6 longer+there -6 look 7
        look- 8 looking 7 lookout -12 looks 15 lost 16 lost+$ 13 lot 7 loud 16 loud+$ 9 loud+neighbours 9 love 17 love+a 9 love- 6 lovely
        5 love~%shape 7 low 7 lower -5 luck 17 luck+$ 12 luck+ran 4 mach- 7 machine 5 made 10 made+it 7 mag 8 mag+$ 9 make+mistakes 6
        make+up 10 make- 5 makes 5 make~%kind -6 make~break -5 make~mind 12 make~wish 10 make~your 11 man 9 many 6 map 14 map+$ 14 mark+$
        -7 mark+my 6 marker -6 marketing 9 marketing+$ 7 marksman 6 mark~words 6 marr- 6 marry 4 mate 6 mate+$ 4 matters 6 matters+$ 6 me
        20 me+$ 17 me+%kind 5 me+a 11 me+about 5 me+along 10 me+both 8 me+covered -7 me+in -6 me+like -5 me+posted 6 me+safe -5 me+the 8
        me+up 7 mean- 24 means 27 means+don't 11 medi- 7 medic 5 medic+$ 7 meh 5 mess- 10 me~%foe -5 me~it 8 migh- 12 might 11 might+be 5
        mike -5 mike+$ -6 mind+$ 6 mini- -6 minimum -5 minu- 12 minute 8 minutes 10 minutes+$ 6 mirrors+$ 4 miss- 14 missed 7 missed+$ 4
        mission 7 mission+$ 10 mistake -6 mistake+ignore -5 mistakes 7 mistakes+$ 8 moly+$ 5 mome- 5 momentum 5 momentum+$ 4 mont- 7 month
        8 month+$ 6 moon 6 moon+$ 7 more 10 more+ammo 7 more+of 4 more+often 7 more+point 11 more+practice 7 more+round 5 more+smoke -5
        more~them 6 morning+$ 4 mouth 6 mouth+$ 8 mouths+shout -5 move 5 move+$ 10 move+of 9 move+the 5 move+up -5 move- 8 moved 7 moved+$
        5 movement 13 movement+$ -6 movement+%kind 6 movement+ahead 6 movement+on 5 moves -5 move~%ground -5 move~canada 5 move~life 5
        move~year 10 move~your 5 movi- 11 moving 10 moving+%room 12 moving+slowly 6 moving+up 9 much 10 much+$ 6 much+smoke 6 mud 5 mud+$
        7 muster~me -5 mute 11 mute+$ 11 my 15 my+$ -12 my+%ground -15 my+bad 4 my+finger 7 my+god 6 my+gran 5 my+kill 4 my+mind -4
        my+mistake -5 my+pistol 5 my+screen 6 my+six -5 my+tabs 5 my+way 14 my+word 5 my+words 5 myself 6 my~is 5 my~on 6 nast- -7 nasty
        -7 nasty+$ -6 needs+a 5 nega- 6 negative 8 negative+$ 11 negative+on -6 negative~%kind -5 neighbours 7 nest -4 neve- -8 never -9
        never+mind -6 new 10 new+record 5 nice 25 nice+$ 13 nice+%foe 6 nice+%kind 7 nick -4 nigh- 16 night 16 night+$ 12 night+night 5
        nine+$ 5 ninj- -7 ninjas+$ -5 no+shooting 5 nobo- -4 nobody -6 noise+outside 8 not -18 not+a -5 note 5 note+$ 6 note- 5 notes 4
        notes+$ 7 noth- 6 nothing 6 nothing+fancy -7 nothing+here 7 nothing+on 4 nothing~this 5 noti- 6 notice 14 notice+$ 10 now's -5
        now's+the -5 numbers 7 o'clock -4 objective -5 of 10 of+%room 5 of+cake 5 of+contact 6 of+course 7 of+flashbangs 5 of+heat -5
        of+luck 7 of+me -11 of+pancakes 5 of+smoke 5 of+smokes 8 of+that -6 of+them 6 of+there -6 of+time 7 of+view 6 of+you -4 off+$ 11
        off+it 9 off+me -6 off+the -9 off+you -5 offi- -5 off~the 4 ofte- 7 often 7 often+$ 5 ok+rude 4 okay 6 okay+$ 4 on 12 on+$ 18
        on+%foe 6 on+%kind 7 on+a 11 on+all 6 on+ammo 9 on+it 12 on+me -6 on+my 10 on+smoke 8 on+smokes 5 on+with 7 on+your -7 one 6
        only+$ -10 only+%foe 7 only~%side 5 on~%ground -4 on~life 7 on~of -6 on~push 9 on~the -5 on~thought -5 on~way 13 oops 12 oops+$ 10
        op -4 open 11 open- 14 opened 11 opened+the 8 opin- 8 opinion 9 opinion+$ 9 or 14 or+$ 8 order+$ -4 order+food 9 orders -6 oscar
        -6 other -4 ouch 5 our -5 ours- -5 ourselves+$ -5 out 9 out+$ 10 out+after 5 out+for -5 out+of 9 out+the -6 outs- 9 outside 6
        outside+$ 14 outt- -5 out~%kind -4 out~ammo 5 out~grenades 5 out~luck 5 out~smokes 4 out~the -6 over 5 over+$ 11 over+it 17
        over+the 6 over+this -6 over+to -5 over+watch -6 over- 11 overlook -5 overrated+$ 5 overwatch 9 overwatch+means 6 overwatch~from 5
        over~moon 7 owe+me 4 own -6 pacifist -5 packed -5 packers 5 packers+$ 7 panc- 7 pancakes 7 pancakes+$ 5 pard- 5 pardon+me 5 park
        -6 part+is -7 part- 8 party 8 party+$ 8 pass 7 pass+$ 6 past 7 past+$ 8 pati- 6 patience 9 patience+$ 8 pattern 7 paus- 5 pause 5
        pause+it 7 pause+the 6 pause+there -5 peek 6 peek+$ 14 peek+%opening -5 peep+$ 5 perf- 7 perfect 5 perfect+stack 5 peri- 5
        perimeter 6 phew 5 phon- 5 phone's 4 phot- 6 pick+a 9 pick~card 6 picture 5 picture+$ 5 piece+$ -8 piece+of 6 pinc- 7 pincer+$ -6
        pincer+them 14 pinn- 5 pinned 6 pistol 5 pistol+$ 5 pizza's+here 4 plan 9 plan+$ 10 plan- -9 plans -5 plans+off -4 planted+$ -6
        plat- 5 plates+$ 6 play 11 play+for -4 play+more 5 play+something 6 play- 9 played 5 play~else 8 play~often 8 play~time -4 plea-
        -7 please -5 please+$ -6 plenty 5 plenty~cover 5 plug+him -5 pock- 5 pockets 6 point+$ 9 pointless -5 points 6 points+$ 6 poor 5
        posi- 5 positions -8 post -5 posted 8 posted+$ 8 posts -5 posts+$ -5 prac- 14 practice 7 practice+$ 9 prec- -4 press 7 press+any 5
        press+on -4 press+start 11 press~key 5 pret- 9 pretend -9 pretend+$ -7 pretty 15 pretty+tight 4 prio- -7 prioritise -6 prob- 5
        prot- -5 provide -6 prud- -5 prudent -8 pull+my 6 pull~a 5 pull~chair 6 pull~finger 6 push 6 push+$ 6 push+the 6 push- 4
        push~button 8 put+a -6 put~my 5 put~shoes 5 put~tabs 5 ques- 5 questioning+$ 6 quie- 10 quiet 10 quiet+$ 8 quiet+day 7 quiet+night
        6 quiet+part -7 quietly+$ -7 quit 7 quit+$ 12 quit- 8 quite 9 quite+aggressive 6 ran 9 rath- 8 rather 9 rather+$ 8 read- 11 ready
        9 ready+$ 20 ready~%opening -5 real 17 real+$ 16 real- 10 really 8 rear -7 reci- 6 reco- 7 record 5 record+$ 5 red 15 refund 6
        regr- -4 regroup -4 rele- -5 relentless+$ -5 relo- 12 reload 5 reloading 10 reloading+$ 11 reload~%ground 6 rema- -4 remain -8
        rematch+$ 5 reme- 10 remember 7 remember+that 6 remember~%kind 8 repe- 5 repeat 5 repeat+that 5 repl- 6 replay 5 replay+$ 7 repo-
        9 report 7 report+in 9 report+to -5 rest 7 rest+$ 11 restart 6 retract -5 retract+that -5 retreat+$ -5 retrograde -8 retrograde+$
        -6 retu- -4 reve- -8 reverse -7 reverse+$ -8 ribs 5 ribs+$ 7 ridi- 6 ridiculous 7 rifle 5 rifle+$ 6 ring- 6 rings+$ 6 rip 5 rip+$
        7 risk- -6 risky -6 risky+$ -5 rock 4 roge- 7 roger 12 roger+$ 7 roger+that 5 rolling+$ -5 roof 10 root- -5 rooted -4 rooted+there
        -6 roun- 5 round 7 round+%kind 8 round+the 7 rounds -8 rounds+downrange -7 rude+$ 5 run+a 6 run+it 12 run+the 8 runn- 5 running 8
        running+%kind 6 running~on 5 run~%kind 12 run~numbers 6 run~update 5 rush -5 safe 5 safe+out 12 safe- -8 safety -6 sale 9 sale+$
        10 same 23 save 8 save+it 12 save+the 7 save+your -6 save~game 6 saw 14 saw+%foe 6 saw+me 6 say 15 say+$ 11 say+that 7 schedule+$
        6 seat 5 sec 9 sec+$ 10 seco- 7 second 5 secu- 5 secure 4 secure+$ 12 secured 5 secured+$ 6 security+$ -5 see 15 see+my 6 see+that
        6 see+the 6 seem- 9 seems 6 seen 8 seen+this 5 see~%opening 7 send+help 9 send+me 6 send~link 5 send~the 6 sent- -5 sentry -6
        serv- 8 server 9 set+$ 8 settle -5 settle+$ -4 shad- -5 she's 5 shee- 7 sheet 7 sheet+$ 9 shhh -5 shift 5 shoe- 5 shoo- 10 shoot 7
        shoot+$ 8 shoot+me 6 shoot+whatever -5 shooting 4 shooting+blanks 5 shooting+is -5 shooting+me 9 shooting+stops -7 shoots -5
        shoot~a 5 shoot~ask -5 shoot~breeze 6 shoot~gran 5 shoot~my 5 shop 11 shop- 6 shops 6 shops+$ 5 short~ammo 4 shot 13 shot+$ 7
        shot+is -7 shot+me 6 shot+on -6 shot- 7 shotgun 6 shotgun+$ 6 shotguns 5 shots+$ -7 shots+fired 6 shot~hostage 6 should 7 should+$
        6 shout~%object 5 show 6 show+me 8 showtime+$ -5 side 9 sides 7 sigh- -8 sight -6 sightline -4 sights -4 signal+$ -13 signal+give
        -8 signal+is 5 signal+lost 5 sile- -5 sing- -6 single -7 sit 5 sit+there 9 sitr- 5 sitrep 5 sitrep+$ 6 six -10 six+$ -9 skin 6
        skin+$ 4 slee- 12 sleep 10 sleep+$ 11 slow 9 slow+$ 8 slow+start 5 slow- 7 slowly+$ 6 smells 5 smok- 22 smoke 18 smoke's+%ground 6
        smoke+$ 9 smoke+cleared 5 smoke+entry -6 smoke+everywhere 9 smoke+grenades 5 smoke+here -5 smoke+on -6 smoke+some 9 smokes+$ 7
        smokescreen -7 smoke~ribs 8 smoking 5 sneak 5 sneak+up 9 snip- 9 sniper 6 so 18 soli- 5 solid 4 some 5 some+cover -4 some+rest 10
        some+ribs 9 some+sleep 4 some+time 7 some- 11 something 5 something+else 9 sometimes 5 soon 16 soon+$ 14 soun- 14 sound 6
        sound+off 13 sounds 11 soup+$ 4 spac- -6 spacing+$ -6 spee- 7 speed 7 spel- 4 spelled 6 spelled+with 5 spot -7 spraying -6
        spraying+$ -5 spre- 7 spread 7 spread+$ -5 spread+out -7 spread+sheet 6 spread+the 8 spread~word 6 spri- 5 sque- 7 squeeze 8
        squeeze+$ -5 squeeze+in 16 stac- 14 stack 9 stack+of 6 stack+the 5 stack+track 7 stack+up -5 stacked+$ -9 stacked+up 11 stacking+$
        -8 stacking+up 8 stack~plates 7 stai- 9 stairs 8 stand+clear 8 stand+path -5 standing 9 star- 8 start 9 start+$ 13 stay+close -4
        stay+hydrated 7 stay+in 8 stay+rooted -5 stay+safe 10 stay+tuned 6 stayed 6 stayed+behind 5 staying -7 stay~out 11 stay~touch 7
        stea- 5 stealth 5 stealth's -5 stealth+takes 6 stealth~%opening -4 stealth~overrated 5 stealth~patience 5 steam+tonight 6 step+$ 5
        stic- 5 stick+shot 6 sticks+$ 4 stick~glued -5 stil- 10 still 12 still+$ -10 still+%kind 5 still+alive 8 still+here 6 stin- 5
        stinks 5 stinks+$ 4 stood 5 stop+$ -5 stop+complaining 6 stop+exposing -5 stop+hitting -5 stop+is -5 stop+it 22 stop+laughing 9
        stop+playing -6 stop+talking 10 stop+whining 7 stops -6 stops+$ -6 stop~safe -5 stop~you 6 stor- 11 store 5 story 9 stream 5 stuc-
        7 stuck 9 stuck+on 14 stuck~%ground 6 stuck~%opening 6 stuck~the 8 study -5 stuff 5 stun -5 stup- 5 stupid 6 stupid+%opening 7
        subs- 6 subscribe 5 subscribe+$ 6 such 6 such+a 5 such~mess 4 suck- 8 sucks 8 sucks+$ 5 suit 5 supp- 5 suppressing 5
        suppressing+%kind -6 suppression~anything 5 sure 6 surv- -5 suspect 5 swam- 5 swamp 5 swin- -6 swing -6 switch+%ground 8 tabs 5
        tabs+$ 5 tail -6 tail+$ -5 take+%kind 8 take+a 4 take+care 16 take+cover -8 take+five 8 take+notes 5 take+that 8 take+this 8 taker
        -5 takes 8 takes+ages 5 takes+patience 5 take~%foe -8 take~%ground -7 take~%kind -8 take~%opening -11 take~%side -8 take~break 5
        take~day 9 take~guest 4 take~it 6 take~knee -7 take~leave 8 take~mate 5 take~of -8 take~on -4 take~or 6 take~seat 6 take~shot -7
        take~that -6 take~the -11 take~time 8 taki- 15 taking 13 taking+%kind 8 talk 15 talk+$ 5 talk+to 5 talk- 10 talking 10 talking+$
        11 talk~me 7 tang- 5 tango 6 targ- 9 targets -6 temp- -4 ten 10 ten+$ 7 ten+four 7 terr- 10 terrible 11 terrible+formation 8
        testing 5 text 7 text+$ 7 than- 18 thank 6 thank+$ 7 thanks 8 thanks+in 5 thanks~advance 6 that 11 that's 8 that's+a 6
        that's+enough -7 that's~enough -6 that+$ 15 that+%ground -8 that+%kind -5 that+%object -7 that+%room -15 that+cover 4 that+push 9
        that+snipers -6 that+thought 10 that- 8 that~breached -5 that~down -7 that~ignore -8 that~it -5 that~mistake -5 the 24 the+$ 17
        the+%foe 5 the+%ground 9 the+%object 10 the+%room 8 the+act 9 the+advance -5 the+attitude 5 the+best 7 the+breeze 8 the+button 6
        the+change 9 the+chef 6 the+cue -5 the+day 8 the+game 12 the+handle -5 the+heat -7 the+kettle 5 the+lights 10 the+link 7 the+map 5
        the+moment 6 the+momentum 5 the+moon 5 the+neighbours -6 the+new 5 the+noise 5 the+plan 6 the+plates 7 the+pressure -5 the+push -6
        the+quiet -10 the+replay 6 the+sale 5 the+shops 7 the+signal -9 the+smoke 6 the+soup 5 the+trigger -6 the+word 8 the+year 8 their
        -7 their~all 5 their~are 4 them 7 them+coming 6 them+for 11 them+get 6 them+pass 15 them+walk 8 them~questioning 11 theory+$ 4
        ther- 9 there 4 there's 6 there's+a 5 there's~%ground 6 there+$ 7 these 6 they 19 they're 11 they're+falling 6 they're+retreating
        5 they're~%kind 5 they're~the 7 they're~to 6 they+have 6 they+keep 5 they+told 5 they- 17 they~%kind 5 they~flanking 5 the~%room 8
        the~%side 8 the~down -6 the~held 5 the~here 5 the~is 7 the~leaks 5 the~looks 5 the~opened 7 the~part -8 the~rifle 6 the~saw 5
        the~shotgun 4 the~the 7 the~them 6 the~was 8 the~yours -5 thin- 9 thing 5 thing+$ 7 think 9 think+$ 11 this 10 this+$ 16 this+%foe
        -5 this+%ground 4 this+game 4 this+out 5 this+quietly -4 this+way -12 this~cue -5 this~signal -4 thos- -5 thou- 6 thought 7
        thought+$ 5 thre- 10 threat+$ 6 three 11 threw 9 threw+smoke 5 throttle -8 throttle+$ -9 throw+it 6 throw+smoke -6 throw~away 5
        tick- 9 ticket+$ 5 tigh- 8 tight 7 tight+%ground 6 tight+game 12 tighten -5 time 16 time+$ 15 tipt- -7 tiptoe -4 tiptoe+$ -6 to 6
        to+$ 12 to+%object 5 to+a -5 to+canada 7 to+die -7 to+hold 7 to+papa -5 to+see 5 to+you 7 told 5 toni- 5 tonight 4 tonight+$ 6 too
        16 too+$ 8 too+bunched -5 too+close -4 too+easy 7 too+loud 5 too+packed -4 too+quiet 9 took 13 tota- 6 totally+$ 6 touc- 11 touch
        11 touch+$ 6 touch+glass 4 towa- -5 towards -4 track 6 track+$ 4 trai- 7 trailer 8 trap 5 trap+$ 8 trapdoor -6 trav- -8 travelling
        -5 travelling+overwatch -5 tree- -6 treeline -5 trig- -6 trigger -5 trip 5 trip+$ 5 trip- 5 tripwire 6 tripwire+on 5 tripwire~the
        6 trou- 8 truc- -11 trucks -6 true 7 tune- 8 tuned 7 tuned+$ 8 turn 15 turn+$ 14 turn+%kind -5 turn+it 9 turn+tail -6 turn~down 7
        turn~off 6 turn~up 6 turr- -6 turret -5 two 22 ugh 6 ugh+$ 7 unbelievable 5 unbelievable+$ 6 unde- 6 under+%kind 8 understood 9
        understood+$ 9 unmu- 6 unmute 6 unrestricted -5 unrestricted+%kind -5 unsu- -9 unsuppressed -10 unsuppressed+$ -6 up 10 up+$ 12
        up+all 5 up+on -11 up+that -5 up+there -5 up+to 5 up+your 10 upda- 7 update 8 upstairs 8 upwa- 7 up~you 9 use+your 7 usel- 6
        useless 6 useless+$ 8 use~head 10 usua- 8 usually 5 veer 8 veer+$ 5 very 6 very+aggressive 5 very~ai 5 visu- 5 void+that -7 vote 5
        vote+$ 5 wait- 8 waiting 8 wake 8 wake+the -5 wake+them 6 wake+up 10 wake~neighbours -7 wake~up 7 walk 10 walk+$ 8 walk+past 5
        walk+too 5 wall -6 wall- 6 walls 7 wander 4 wary -5 was 19 was+close 5 was+that 5 waste 5 waste+of 5 waste~time 5 watc- 10 watch
        11 watch+$ 9 watch+from -6 watch+me 15 watch+my -5 watch+that -5 watch+this 11 watch+your 7 watching 6 watch~%ground -11
        watch~%kind -9 watch~%room 7 watch~language 5 watch~replay 6 watch~step 5 way 8 way+too 5 waypoint -4 way~close 5 we 8 we're+going
        -9 we're+in 8 we're+pinned 8 we're~%ground 5 we're~loud -5 we're~quiet -5 we+%kind 10 we+always 5 we+are -14 we+go -5 weak 5
        weak+here 5 weapons+free 8 weapons~anything 8 weapons~means 13 weapons~shoot 8 weat- 6 weather+$ 5 wedg- 11 wedge 8 weir- 5 weird
        7 weird+glitch 5 welc- 6 welcome 8 went 12 went+round 7 were 7 we~go 8 what 16 what's 9 what's+the 5 what's~plan 4 what+$ 13
        what+does 5 what+the 4 what+you -5 what- 15 whatever 10 whatever+$ 6 where -6 where's 9 where's+the 9 where's~%kind 7 where+$ -16
        where+should 5 where+were 6 where+you -10 where~hostage 5 where~the 8 whic- 11 which 9 which+%opening 7 which+way 4 whin- 5
        whining 6 whining+$ 8 who 12 who'- 11 who's 9 who's+%kind 5 whol- 8 whole 8 whoops 4 who~smoke 5 who~the 5 why 11 why+$ 5 wide -5
        windows+%kind 6 windows~%kind 5 wing 6 wing+$ 8 winn- 8 wins 6 wins+$ 6 wish 18 wish+$ 12 with+an 6 with+is 6 with+smoke -6
        with+the -5 with+your 5 with- -6 with~%foe 7 word 12 word+$ 11 word- 6 words 6 work 11 work+$ 16 work- 7 works 5 works+$ 5 wors-
        11 worse 10 worse+$ 7 worst 8 wow 7 wow+$ 6 wrap 5 wrap+%side -5 wrap+up 12 wrec- 7 wrecked 8 wron- 8 wrong 8 wrong+way 5 yard -9
        year 9 year+$ 9 yet 8 yet+$ 6 yike- 5 yikes+$ 6 you 11 you're 5 you're+a 4 you're+all 8 you're+killing 5 you're+too -10
        you're+wanted -5 you're~%kind 5 you're~here -4 you're~packed -6 you're~up 5 you're~with -4 you've -6 you've+got -7 you+$ 13
        you+are -7 you+covering -6 you+got -5 you+hit 5 you+in 6 your 8 your+$ 11 your+%foe -5 your+ammo -5 your+call 8 your+cue -6
        your+ears 6 your+eyes 9 your+footsteps -8 your+head 12 your+heat 5 your+inventory 5 your+life 9 your+mind 9 your+mouth 6
        your+posts -5 your+shoes 5 your+stop -4 your+time 10 your+turn 12 your+way -5 your- -15 yourselves -6 your~is -12 your~the -6 zero
        -8 zone 8 zulu -7 zulu+$ -6
      open_and_hold: |
        #1 23 #2 45 #3 34 #4 14 #7 7 %C 61 %K 93 %T 48 %U 9 %foe 7 %foe+$ 7 %ground 10 %ground+$ 5 %kind 21 %kind+$ 17 %kind+%room 9
        %kind+hold 12 %kind+only 4 %kind+quietly 6 %kind+that 10 %kind+this 5 %kind+up 9 %kind~%foe 9 %kind~%kind 10 %kind~%object -5
        %kind~%opening 10 %kind~%room 11 %kind~a 8 %kind~gaps -5 %kind~on -5 %kind~that 6 %kind~the -5 %opening 20 %opening+$ 18
        %opening+%kind 15 %opening+ajar 6 %opening+opened -5 %opening+that -5 %room 9 %side~%opening -5 * 131 -'t 6 -de 10 -le 10 -ly 7
        -ng 7 -nt 9 -or 7 -rs 9 ^%K$ -6 ^%K%C 22 ^%K%T 16 ^%K%ground 7 ^%K%opening 13 ^%T%K 5 ^%T%kind -5 ^%T%opening 16 ^%U%T 6 ^%kind$
        12 ^%kind%C 8 ^%kind%K 8 ^%kind%room 5 ^%opening$ 12 ^%opening%kind -9 ^+%kind 18 ^+crack 13 ^+ease 7 ^+entry 10 ^+hold 8 ^+nudge
        11 ^+peek 21 ^+pick 14 ^+pop 11 ^+prop 5 ^+swing 12 ^+the 14 ^+turn 4 ^+unlatch 8 ^-ay 8 ^-ck 13 ^-ge 7 ^-ng 5 ^-ry 10 ^back -5
        ^crack 15 ^door -5 ^ease 7 ^entry 7 ^fire -5 ^hold 12 ^nudge 8 ^open 25 ^peek 21 ^pick 6 ^pop 10 ^prop 8 ^swing 11 ^the 12
        ^trapdoor 6 ^turn 9 ^unlatch 9 ajar 6 ajar+$ 8 any 4 back -7 bar -6 box -4 crac- 19 crack 15 crack+it 13 crack+that 6 crack+the 5
        crack~it 6 crack~up 6 do 4 do+not 5 don'- 6 don't 9 don't+$ 6 door 19 door- 7 doorway 7 downstairs 6 ease 4 ease+the 5
        ease~%opening 5 ease~ajar 6 ente- 6 enter 5 entr- 6 entry 8 entry+%ground 10 fire -7 gaps -6 gaps+$ -6 gate 7 hand- 12 handle 13
        handle+$ 10 hatc- 6 hatch 7 her 5 high 5 hold 13 hold+it 6 hold~%kind 14 insi- 7 inside 8 inside+$ 7 it 17 it+$ 12 it+%kind 9 it+a
        4 it+wide 7 just 6 left -6 lock 7 me -5 not 6 nudg- 7 nudge 11 nudge+it 5 nudge~%kind 11 on+the -5 one 9 only 9 only+$ 7 open 25
        out -6 peek 16 peek+$ -6 peek+%opening 15 peek+inside 8 peek~%opening 8 pick 11 pick+the 14 pick~lock 12 poin- 10 point 7 pop 10
        pop+the 5 pop~%kind 8 pop~%opening 8 prop 7 prop~%kind 8 put 5 quie- 8 quietly 6 quietly+$ 8 room 13 stab- 5 stable 5 stop+$ 6
        swin- 9 swing 10 swing+it 10 swing~wide 7 that 10 that+$ 7 that+%foe 5 that~%kind 8 the 27 the+%kind -7 the+%object -6
        the+%opening 19 the+handle 13 the+lock 10 the~opened -4 this+%foe 6 to -5 trap- 6 trapdoor 8 turn 6 turn+the 8 unla- 8 unlatch 7
        unlatch+the 5 unlatch~%opening 7 up 8 up+$ -9 up+%kind 8 up+%room 9 up+it 8 upstairs 6 wait 5 wide 15 wide+$ 11 wind- -7 window -5
        your -8
      overwatch: |
        #1 20 #2 47 #3 33 #4 21 #5 6 #6 11 %C 68 %K 98 %P -9 %T 46 %U 19 %foe 14 %foe+$ 9 %foe+%ground 9 %foe+on -5 %ground 15 %ground+$
        14 %ground+up 13 %ground+with 6 %kind 19 %kind+$ 16 %kind+%kind 10 %kind+cover 16 %room 5 %room+$ 6 * 132 -'s 6 -ad 5 -an 6 -ch 20
        -er 9 -ge 9 -ht 9 -le 7 -nd 7 -on 9 -re 9 -ut 12 -ve 7 -za 9 ^%C%C 10 ^%C%K 13 ^%C%T 12 ^%C%kind 10 ^%K$ 13 ^%K%C 26 ^%K%K 11
        ^%K%T 12 ^%K%foe 7 ^%T%K 7 ^%T%U 6 ^%T%foe -5 ^%U%U 5 ^%ground$ 10 ^%kind%K 8 ^+%ground 10 ^+%kind 4 ^+a 5 ^+be 7 ^+better 6
        ^+climb 5 ^+cover 8 ^+down 7 ^+elevation 7 ^+establish 6 ^+eyes 7 ^+find 9 ^+go 6 ^+grab 6 ^+guardian 7 ^+observation 6 ^+over 11
        ^+overlook 14 ^+overwatch 16 ^+play 8 ^+post 5 ^+provide 9 ^+set 8 ^+some 6 ^+take 7 ^+up 8 ^+watch 9 ^+you're 9 ^-ch 10 ^-de 5
        ^-ee 7 ^-er 5 ^-ht 7 ^-ng -7 ^-ok 15 ^-on 12 ^-sh 6 ^a 4 ^be 10 ^better 5 ^climb 6 ^cover 6 ^down 8 ^elevation 7 ^establish 6
        ^find 8 ^go 7 ^grab 5 ^guardian 8 ^i'm -6 ^nest 17 ^observation 7 ^over 8 ^overlook 13 ^overwatch 19 ^play 13 ^provide 6 ^set 11
        ^some 5 ^spot 14 ^take 8 ^top 9 ^up 6 ^watch 11 ^you're 5 a 10 a+bird's 5 a+good 7 a+perch 7 a+vantage 10 a+view 5 abov- 6 above 5
        above+$ 11 an 13 an+%foe 5 an+elevated 5 an+op 9 angl- 9 angle 8 angle+$ 10 appr- -4 approach -4 at -5 a~%ground 8 a~eye 7 a~of 6
        a~on -5 a~over 5 a~view 4 back -4 be 12 be+%foe 9 be+eyes 5 be+guardian 5 be+our 6 be+the 9 behi- -5 behind -5 bett- 5 better 5
        be~angle 4 be~eyes 9 be~up 5 bird's 7 bird's+eye 8 bird- 8 bounding -5 buil- 6 building 5 climb 5 climb+somewhere 6 climb~%kind 6
        comp- 5 compound 7 cour- 5 courtyard 5 cove- 13 cover 12 cover+$ 6 cover+from 10 cover~above 7 cover~up 5 down 5 down+on 8
        down~%ground 4 down~the 9 duty 7 duty+$ 4 elev- 20 elevation 16 elevation+$ 14 esta- 6 establish 6 establish~the 6 eye 8 eye+view
        8 eyes 22 eyes+$ 9 eyes+over 6 eyes+up 6 eyes~above 5 find 7 find+a 11 find~%ground 6 find~good 5 find~perch 8 from 20 from+above
        11 from+ranger 10 from+the 9 from+up 6 from+where 7 give+me 7 give~eyes 8 give~over 6 give~the 5 go 6 go+%kind 8 go+be 6 go+into 6
        good 8 good+view 6 go~overwatch 10 grab 9 grab+the 5 grou- 10 ground 10 guar- 8 guardian 10 guardian+angle 9 have -5 heig- 12
        height 15 height+$ 15 high 31 i'm -6 i'm+on -8 i'm~overwatch -5 in -5 into 8 into+overwatch 6 look- 16 lookout 14 me+eyes 7 nest
        19 obse- 10 observation 9 observation+post 9 of 6 of+me 6 on 11 on+overwatch 13 op 9 op+$ 7 our 12 our+eyes 7 out -5 over 20
        over+%kind 6 over+the 8 over+there -6 over+this 13 over+us 10 over+watch 11 over- 28 overlook 14 overlook~of 7 oversee 7
        oversee+the 7 oversee~%ground 7 overwatch 23 overwatch+$ 20 overwatch+means -6 overwatch+on 8 overwatch+that 9 overwatch+the 5
        overwatch~%ground 6 overwatch~%room 5 overwatch~the 4 perc- 13 perch 13 perch+$ 6 perch~somewhere 4 play 10 play+%foe 7
        play+overwatch 5 plaz- 7 plaza 10 poin- 6 point 5 posi- 7 position 11 post 13 post+$ 9 post+up 4 post~%kind 5 pris- 7 prisoner 7
        prov- 6 provide 11 provide+%foe 5 provide+%kind 5 provide+cover -5 provide+overwatch 7 provide~cover 6 rang- 8 ranger 8 ranger+$
        10 road -5 run+overwatch 7 set 5 set+a 5 set+an 8 set~%foe 8 set~on 4 set~op 8 set~post 6 side -4 snip- 9 sniper 8 some 6
        some+elevation 8 some+over 5 some- 10 somewhere 12 somewhere+%kind 8 spot 16 squa- 5 take 5 take+a 5 take+an 5 take+overwatch 6
        take+the 5 take~%ground 8 take~%kind 8 the 23 the+%ground 10 the+%kind 9 ther- 6 there 7 this 8 this+way 6 top 20 travelling -4 up
        14 up+%kind 19 up+the -5 up+there 7 us 7 us+$ 9 us+from 4 vant- 11 vantage 11 vantage+%ground 6 view 11 view+of 5 watc- 13 watch
        11 watch+from 22 watch+over 9 watch~%kind 7 watch~of 5 watch~the 9 watch~us 6 watch~where 7 way+$ 8 wher- 5 with+a 6 yard 8 you'-
        6 you're 6 you're+on 4 you're+our 7 you're~%foe 5 you're~overwatch 5 your -5
      retreat: |
        #1 29 #2 50 #3 35 #4 19 #5 8 %C 66 %K 98 %P 8 %T 48 %U 17 %ground 15 %ground+$ 17 %kind 22 %kind+$ 15 %kind+%kind 9 %kind+%opening
        -5 %kind+from 9 %kind+here -5 %kind+it 11 %kind+of -5 %kind+out 8 %kind+the 8 %kind+to 9 %kind+up 15 %kind~of 6 %kind~safety 7
        %kind~slowly 7 %kind~to 6 %kind~up 7 %object 6 %object+$ 9 %opening 8 %opening+%room 7 %opening+the 6 %opening~%room 7 %room 13
        %room+$ 12 %room+%kind 6 %shape -6 * 134 -al 9 -ar 5 -at 12 -by -5 -ce 4 -ch -5 -ge 6 -ly 8 -ng 13 -on 5 -re 10 -ta 11 -ty 7 ^%C$
        10 ^%C%C 7 ^%C%T -5 ^%C%kind 12 ^%K$ 19 ^%K%C 24 ^%K%K 10 ^%K%P -5 ^%K%T 14 ^%K%kind 15 ^%T%K 12 ^%T%P 10 ^%T%kind -7 ^%U$ 14
        ^%ground$ 12 ^%kind%C 9 ^%kind%T -5 ^%kind%kind 15 ^%opening%T 5 ^+%ground 7 ^+%kind 8 ^+%opening 17 ^+abandon 12 ^+away 13
        ^+backpedal 10 ^+backtrack 6 ^+bail 18 ^+beat 5 ^+break 10 ^+bug 11 ^+clear 6 ^+come -5 ^+disengage 10 ^+ease 9 ^+evacuate 15
        ^+fall 17 ^+fallback 8 ^+flee 13 ^+full 5 ^+give 8 ^+go 7 ^+gone 11 ^+leave 9 ^+leg 11 ^+move 7 ^+out 12 ^+outta 6 ^+peel 14
        ^+pull 14 ^+retire 6 ^+retreat 6 ^+retrograde 8 ^+reverse 8 ^+run 12 ^+save 11 ^+scram 11 ^+sound 6 ^+step 6 ^+tactical 7 ^+turn
        10 ^+vacate 11 ^+we 9 ^+we're 7 ^+withdraw 8 ^+yourselves 12 ^-ak 8 ^-al 10 ^-am 11 ^-ar 6 ^-at 9 ^-aw 11 ^-ce -4 ^-ch -6 ^-ck 6
        ^-ct 7 ^-de 6 ^-es 7 ^-ge 6 ^-il 5 ^-ng -8 ^-on 6 ^-pe 4 ^-se 7 ^-ta 10 ^-te 14 ^-ve 6 ^a 4 ^abandon 11 ^away 11 ^back 14
        ^backpedal 10 ^backtrack 5 ^bail 17 ^break 11 ^bug 12 ^clear 6 ^come -4 ^disengage 12 ^double 5 ^ease 9 ^escape 7 ^evac 11
        ^evacuate 15 ^exfil 6 ^exit 13 ^extract 9 ^fall 14 ^fallback 9 ^flee 14 ^full 9 ^give 9 ^go 8 ^gone 12 ^head 8 ^leave 9 ^leg 9
        ^move 7 ^out 12 ^outta 8 ^peel 14 ^pull 15 ^retire 7 ^retreat 11 ^reverse 11 ^run 11 ^save 8 ^scram 9 ^sound 6 ^step 9 ^tactical 5
        ^they're -4 ^turn 12 ^vacate 13 ^we 6 ^we're 6 ^withdraw 10 ^yourselves 11 a 5 a+fighting 4 a+safe 9 aban- 10 abandon 11
        abandon+the 11 abandon~%room 6 are 7 away 16 away+$ 18 away+from 8 away+slowly 4 away~them 8 a~distance 10 back 23 back- 9
        backpedal 9 backpedal+$ 12 backtrack 6 backtrack~%ground 5 bail 13 bail+$ 8 bail+out 9 beat+a 6 brea- 7 breach -4 break 9
        break+away 6 break+off 12 break~attack 7 break~the 12 bug 12 bug+out 12 buil- 9 building 8 came 6 came+$ 5 cent- 6 center 7 clea-
        11 clear 11 clear+$ 10 clear+out 6 clear~of 7 clear~there 4 come -6 come+%kind -5 cove- 9 cover 8 cover+$ 6 dise- 13 disengage 10
        disengage+$ 8 dist- 7 distance 7 distance+$ 8 dodg- 7 dodge+$ 4 down- 5 drop+%kind 8 drop~%ground 6 drop~the 5 drop~to 9 ease 9
        ease+%kind 12 esca- 6 escape 9 evac 7 evac- 15 evacuate 16 evacuate+%ground 5 exfi- 7 exfil 9 exit 13 extr- 8 extract 7 fall 15
        fall+%kind 16 fall+away 5 fall- 9 fallback 8 fallback+$ 11 fall~the 4 fall~to 6 figh- 6 fighting 4 fighting+withdrawal 6 fire -8
        flas- -4 flee 13 flee+$ 12 for 8 for+it 12 from 13 from+them 10 full 7 give 9 give+%kind 9 give+up 6 give~%ground 12 give~the 10
        go 5 go+%kind 12 gone 12 gone+$ 11 go~from 4 go~the 8 go~way 11 grou- 6 ground 7 head+%kind 10 head+out -6 head~the 5 head~way 7
        hell 11 hell+%kind 7 hell+out 5 here 7 here+$ 7 house 6 imme- 6 immediately+$ 6 in -8 in+$ -5 into+cover 5 it 6 it+$ 11 it+out -4
        it+up 10 leav- 12 leave 11 leave+$ 8 leave+the 7 leave~%ground 5 leaving 8 leaving+$ 6 leg 10 live- 5 lives 5 lobb- -6 make+a 6
        make~withdrawal 6 me -6 me+$ -5 move 6 move+%kind 11 north 4 of 12 of+here 14 of+sight -4 of+that 6 of+there 13 of+where 5 off 12
        off+the 5 on -6 open -5 other -4 out 15 out+$ 13 out+of 14 out+out 8 out+slowly 4 out+to 4 outt- 16 outta 17 outta+$ 9 outta+dodge
        7 outta+there 6 out~%room 12 out~here 14 out~out 12 out~that 6 out~there 6 out~way -6 out~where 6 over -5 peel 13 peel+off 12
        posi- 7 position 9 pull 14 pull+%kind 6 pull+away 5 pull+out 16 pull- 6 pulling 7 pulling+out 5 pull~%kind 8 pull~of 6 pull~to 8
        reti- 7 retire 8 retire+to 8 retire~%ground 7 retire~the 5 retr- 21 retreat 16 retreat+$ 17 retreat+to 9 retreating 8 retreating+$
        7 retreat~%room 7 retreat~the 8 retrograde 11 retrograde+$ 9 reve- 14 reverse 13 reverse+$ 16 room 10 run 11 run+$ 11 run+away 9
        run+for 15 run+it -7 run+to -8 run~%kind -7 run~it 10 safe 9 safe+distance 10 safety 8 safety+$ 7 save 8 save+$ 15 scatter 5
        scatter+%kind 6 scatter~the 4 scra- 5 scram 8 scram+$ 8 side -5 sight -5 slow- 6 slowly 6 sound 5 sound+the 6 step 8 step+%kind 10
        tact- 5 tactical 7 tactical+withdrawal 7 tail 11 tail+$ 8 that 9 that+%kind 7 that+%room 4 the 26 the+%ground 9 the+%object 10
        the+%room 9 the+hell 13 the+way 6 ther- 9 there 7 there+$ 8 the~%kind 8 the~out 6 to 12 to+cover 9 to+safety 5 to+the 14 turn 14
        turn+%kind 10 turn+tail 13 up 7 up+$ 6 up+the 6 up+to 6 upstairs -5 vaca- 13 vacate 13 vacate+%room 5 vacate~%room 5 van 8 way 7
        way+$ 6 way+you 5 we 7 we'r- 7 we're 10 we're+leaving 6 we're+pulling 5 we're~out 5 we+are 6 where 5 where+$ 7 with- 18 withdraw
        11 withdrawal 13 withdrawal+$ 14 withdraw~%room 6 withdraw~the 7 yard 5 your- 8 yourselves 5 yourselves+clear 8 yourselves+out 7
      signal: |
        #1 31 #2 51 #3 36 #4 6 #5 -9 %C 68 %K 94 %P 17 %T 50 %U 18 %foe 7 %foe+%kind 6 %ground -5 %kind 15 %kind+%foe 7 %kind+%kind 12
        %kind+1 7 %kind+it 8 %kind+light 8 %kind+to 6 %kind~%foe 7 %kind~%kind 10 %kind~1 7 %kind~mark 5 %kind~up 12 %object 12 %object+$
        10 * 135 -al 12 -dy 6 -ed -5 -ee 5 -en 14 -et -5 -ht 5 -in 7 -ks 8 -me 5 -nd -5 -te 7 1 9 1+$ 11 3 13 3+%kind 11 3~1 7 ^%C$ 15
        ^%C%C 9 ^%C%kind -5 ^%K$ 14 ^%K%C 20 ^%K%K 20 ^%K%T 10 ^%K%U 7 ^%K%kind 5 ^%P$ 5 ^%P%T 4 ^%T$ 14 ^%T%C 13 ^%T%P 19 ^%T%T 18
        ^%T%kind 5 ^%U$ 11 ^%foe%kind 7 ^%kind$ -5 ^%kind%C 5 ^%kind%kind 13 ^%object$ 7 ^+%foe 6 ^+%kind 11 ^+%object 7 ^+3 11 ^+action
        11 ^+are 7 ^+away 7 ^+do 7 ^+engage 9 ^+execute 12 ^+go 15 ^+here's 4 ^+hit 12 ^+i'm 8 ^+initiate 12 ^+it -7 ^+it's 18 ^+kick 8
        ^+launch 14 ^+mark 13 ^+move 9 ^+my 9 ^+now's 12 ^+off 5 ^+proceed 7 ^+pull 7 ^+punch 9 ^+ready 8 ^+roll 11 ^+showtime 9 ^+signal
        9 ^+that's 4 ^+we 8 ^+we're 4 ^+you're 8 ^+zulu 11 ^-'s 16 ^-al 5 ^-ch 10 ^-dy 8 ^-ee 7 ^-en 12 ^-me 9 ^-on 8 ^-re 5 ^-te 15 ^3 12
        ^action 11 ^are 5 ^away 11 ^do 11 ^engage 5 ^execute 15 ^fire 13 ^go 13 ^green 10 ^here's 8 ^hit 15 ^i'm 8 ^initiate 12 ^it -6
        ^it's 17 ^kick 9 ^launch 12 ^mark 16 ^move 9 ^my 8 ^now's 10 ^off 10 ^plan 6 ^proceed 6 ^pull 6 ^punch 6 ^ready 11 ^rock 14 ^roll
        7 ^showtime 10 ^signal 9 ^that's 8 ^three 9 ^we 10 ^we're 8 ^zulu 17 a 14 a+$ 21 acti- 7 action 9 action+$ 10 are 9 are+$ 13 away
        6 away+$ -4 away+you 11 back -4 begin 6 code 17 code+$ 15 cue 15 cue+$ 11 do 9 do+$ -6 do+it 20 do+not -9 do+this 9 do+you -5
        do~the -5 enga- 5 engage 6 engage+the 8 engage~plan 8 exec- 16 execute 14 execute+$ 19 execute+execute 5 fire 10 for+it 6 give 10
        give+$ 10 givi- 8 giving 8 giving+the 5 go 15 go+$ 21 go+code 20 go+for 9 go+go 16 go+in -6 go+on -8 go+time 10 go~it 10 gree- 14
        green 8 happ- 9 happen 6 happen+$ 8 here -7 here's 5 here's~cue 6 here- 6 him -5 him+$ -5 hit 12 hit+it 22 hot+$ -5 i'm 7
        i'm+giving 5 i'm~signal 9 i'm~the 8 in -7 in+$ -6 init- 8 initiate 12 initiate+$ 13 is 9 is+a 7 is+the 6 it 18 it's 16 it's+a 7
        it's+go 6 it's+off -8 it's+on 9 it's~it 6 it's~time 7 it+$ 13 it+happen 10 it+off 10 it+up 8 kick 6 kick+it 6 kick~off 15 laun- 10
        launch 12 launch+$ 11 ligh- 7 light 5 light+$ 11 loud -5 make+it 9 make~happen 5 mark 21 mark+$ 20 mark+mark 6 mark- 10 marks 7
        mome- 5 moment 5 move 11 move+$ 7 move+move 12 my 10 my+$ 16 my+mark 4 not -8 not+$ -5 now'- 11 now's 12 now's+the 7 now's~time 5
        off 9 off+you 12 on 9 on+$ 5 on+the 5 on+your 7 one 10 open -5 orde- 9 orders 6 orders+$ 5 out -5 plan 15 plan+$ 14 plan+is 5
        plan~a 7 proceed 6 proceed+with 7 proceed~plan 10 proceed~the 6 pull 5 pull+the 5 pull~on 8 pull~plan 6 pull~the 6 pull~trigger 7
        punc- 9 punch 10 punch+it 10 quie- -4 read- 9 ready 10 ready+set 11 ready+steady 7 rock 9 roll 13 set 9 set+$ 10 show- 9 showtime
        13 showtime+$ 15 sign- 21 signal 17 signal+$ 20 signal+give 11 stea- 5 steady 9 steady+$ 8 take -5 that -5 that's 6 that's+the 4
        that's~cue 6 that's~signal 4 that- 8 the 22 the+cue 6 the+plan 15 the+signal 17 the+time 5 this 10 this+$ 15 this+is 6 this~cue 6
        this~signal 5 this~the 6 thre- 13 three 14 time 13 time+$ 14 to+1 8 trig- 5 trigger 6 trigger+on 5 two 21 unseen -5 up 5 up+$ 7 we
        11 we'r- 10 we're 7 we+are 13 wher- -5 with 5 with+the 6 you 12 you're 5 you're+$ 5 you're+a 8 you+$ 13 your 14 your+cue 10
        your+moment 6 zulu 17 zulu+$ 15
      smoke: |
        #1 15 #2 43 #3 30 #4 18 #5 6 #6 7 %C 70 %K 97 %T 48 %U 5 %foe 5 %foe+with 6 %ground 15 %ground+$ 13 %kind 8 %kind+$ 4 %kind+%kind
        5 %kind+in 6 %object 6 %object+$ 4 %opening 11 %opening+$ 9 %room -6 %shape+of 5 * 129 -de 6 -ed -8 -en 17 -er 7 -es 18 -et 4 -ey
        5 -ht 7 -ir 4 -ke 23 -ne 5 -nt 14 -ow 5 -ry -9 ^%C%C -7 ^%C%K 13 ^%K$ 13 ^%K%C 27 ^%K%K 15 ^%K%T 21 ^%K%shape 4 ^%T%C -6 ^%T%K 8
        ^%U%C 4 ^+a 5 ^+another 8 ^+blind 7 ^+block 9 ^+burn 7 ^+cloud 6 ^+concealment 12 ^+cover 7 ^+deploy 5 ^+do -5 ^+drop 4 ^+enter -5
        ^+frog 10 ^+gimme 5 ^+hide 8 ^+lob 6 ^+mask 7 ^+more 5 ^+obscure 10 ^+pop 13 ^+screen 9 ^+smoke 16 ^+smokes 10 ^+some 9 ^+throw 9
        ^+toss 5 ^-ck 8 ^-en 6 ^-er 8 ^-es 5 ^-ke 14 ^-nd 6 ^-ng -5 ^-nt 10 ^-ow 8 ^-oy 5 ^-re 7 ^-ud 7 ^a 5 ^another 9 ^blind 8 ^block 9
        ^burn 8 ^cloud 8 ^concealment 14 ^cover 10 ^enter -4 ^frog 10 ^gimme 4 ^hide 5 ^mask 8 ^more 6 ^much -6 ^obscure 10 ^pop 10 ^put 5
        ^screen 10 ^smoke 17 ^smokes 7 ^some 9 ^throw 9 ^toss 5 a 16 a+canister 7 a+smoke 16 a+smokescreen 5 alley 4 anot- 10 another 7
        another+smoke 6 another+smokes 5 appr- 5 approach 5 a~down 5 a~out 6 blanket~smokes 6 blanket~with 6 blin- 9 blind 8 blind+the 5
        bloc- 6 block 6 block+their 6 block~of 5 block~sight 7 block~with 5 brea- -5 brid- 5 burn 6 cani- 8 canister 7 canister+$ 7 clea-
        -5 clou- 9 cloud 10 cloud+the 9 cloud~%ground 6 conc- 22 conceal 4 concealment 22 concealment+$ 22 cove- 8 cover 7 cover+%kind 8
        cover~smoke 5 cros- 7 crossing 8 cut 6 cut+their 5 cut~sight 6 deploy 5 down 11 down+$ 11 drop 5 ente- -6 enter -5 enter~smoke -5
        entr- -7 entry -9 entry+$ -6 entry+with -7 ever- -6 everywhere -5 everywhere+$ -7 fool -6 frog 11 frog+up 10 frog~%ground 9
        frog~the 10 fron- 6 front 5 gap 5 give+us 5 gren- 6 grenade 5 here 7 hide 6 hide~with 6 in+%kind 5 into -4 it+$ 8 it+out -5 line 6
        line- 5 lines 6 mach- 6 machine 8 make~screen 7 mark 6 mark~with 5 mask 10 mask+our 7 mask~%ground 8 me+with 6 midd- 6 middle 6
        more 10 more+smoke 6 obsc- 9 obscure 10 obscure+the 11 obscure~%opening 7 of+sight 7 of+smokes -5 off 5 off+the 5 on 9 on+that 5
        on+the 7 our 11 our+%ground 6 out 10 out+$ 12 over 6 over+there 4 please 4 pop 7 pop+a 8 pop+smoke 8 pop~canister 6 put+smoke 5
        put~%ground 5 rear 6 ribs+$ -5 road 9 roof -5 room -4 scre- 12 screen 13 screen+$ 5 screen+us 9 screen~%ground 6 shoo- -5 sigh- 10
        sight 9 sight+lines 5 smok- 33 smoke 26 smoke+$ 18 smoke+at 7 smoke+entry -5 smoke+everywhere -5 smoke+grenade 6 smoke+here 9
        smoke+it 4 smoke+off 9 smoke+on 17 smoke+out 9 smoke+some -7 smoke+the 12 smoke+up 8 smokes 25 smokes+$ 12 smokes+out 8
        smokescreen 15 smokescreen+$ 11 smoke~%ground 10 smoke~%opening 7 smoke~fool -5 smoke~here -5 smoke~of 5 smoke~ribs -5 smoke~the
        13 smoke~up 7 smoke~way -4 snip- 8 sniper 10 some 9 some+ribs -7 some+smoke 13 some+smokes 4 that+%foe -5 that+%opening 7
        that+%room -5 that+fool -6 the 28 the+%foe 10 the+%ground 12 the+%kind 6 the+%opening 8 their 10 their+sight 7 them+up 5 there 7
        there+$ 9 throw 8 throw+smoke 9 toss 6 up 11 up+$ 6 up+the 6 us 14 us+$ 7 use+your 8 way -6 way+into -4 wind- 9 window 7 with 8
        with+smoke 7 yard 8 your 6 your+smoke 10 your+smokes 9
      smoke_and_enter: |
        #1 16 #2 19 #3 18 #4 17 #5 15 #6 7 #9 8 %C 67 %K 92 %T 44 %U -4 %kind 16 %kind+the 6 %kind+with 8 %kind~smoke 7 %room 15 %room+$ 5
        %room+that 5 * 125 -ch 10 -de 6 -en 17 -er 12 -es 7 -gh 6 -ir 7 -ke 20 -nd 7 -re 8 -ry 14 -ts 6 ^%C%C 13 ^%K$ 10 ^%K%C 18 ^%K%K 9
        ^%K%T 11 ^%K%kind 10 ^%T%T 4 ^%kind%C 6 ^+%kind 5 ^+clear 5 ^+enter 9 ^+follow 6 ^+go 10 ^+haul 10 ^+leg 8 ^+push 5 ^+smoke 17
        ^+use 7 ^-ar 5 ^-ch 8 ^-er 4 ^-ke 14 ^breach 8 ^deploy 4 ^enter 9 ^entry 6 ^go 10 ^haul 6 ^leg 9 ^push 5 ^smoke 22 ^use 7 a 5
        a+smoke 6 ass 6 ass+into 8 behi- 11 behind 7 behind+smoke 9 behind+smokescreen 5 brea- 19 breach 17 butts 4 clea- 10 clean 4
        clean+it 6 clear+the 6 clear~smoke 5 clear~using 5 cove- 8 cover 9 cover+of 7 do~entry 5 ente- 11 enter 11 enter~smoke 7 entr- 14
        entry 16 entry+$ 7 entry+with 10 entry~smoke 5 find 5 follow 8 follow+it 6 follow~in 6 follow~smokescreen 5 go 8 go+in 15 go~smoke
        8 hall 5 haul 8 haul~%room 5 haul~into 7 in 18 in+$ 17 in+through 9 inside 5 inside+$ 4 into 20 into+where 13 it 15 it+in 6 it+out
        10 leg 5 leg+it 9 move 4 move+in 6 move~behind 6 move~smoke 5 of 5 out 7 push+in 5 room 13 secu- 6 secure 5 secure+it 5 smok- 31
        smoke 28 smoke+$ 18 smoke+%kind 6 smoke+entry 17 smoke+to 5 smoke+your 7 smokes 4 smokescreen 17 smokescreen+$ 5 smoke~%room 14
        smoke~it 5 smoke~way 8 sweep 5 that 6 that+$ 5 that+%room 9 the 13 the+%room 11 thei- 7 their 5 thro- 7 through 8 through+smoke 6
        to 5 unde- 10 under 9 under+smoke 6 up -5 use 5 use+smoke 10 use~inside 5 use~to 8 usin- 9 using 5 using+smoke 7 way 7 way+into 8
        wher- 8 where 9 where+$ 7 with 12 with+smoke 10 your 12 your+entry 5 your+way 6
      spread_out: |
        #1 24 #2 47 #3 37 #4 15 #5 5 %C 68 %K 99 %T 43 %U 17 %foe 9 %foe+%ground 6 %foe+grenade 7 %foe~all 6 %foe~get 7 %foe~you 6 %ground
        7 %ground+$ 5 %kind 19 %kind+$ 9 %kind+apart -7 %kind+it 11 %kind+out 4 %kind~formation 5 %kind~gaps 10 %kind~out 9 %kind~up 6
        %room 14 %room+$ 11 %room+between 10 %shape 9 %shape+$ 10 * 132 -ce 6 -ed 7 -en 8 -er 14 -es 10 -et -6 -ht -5 -ld 9 -ls 11 -nd 10
        -ng 12 -on 9 -rt 12 -se 12 -up 6 ^%C$ -5 ^%C%C 5 ^%C%K 15 ^%K$ 19 ^%K%C 27 ^%K%K 15 ^%K%T 7 ^%K%kind -6 ^%K%object 5 ^%T%C 11
        ^%T%K 7 ^%foe%K 4 ^%kind%C 8 ^%kind%K 8 ^%kind%T 7 ^+%kind 11 ^+a 6 ^+apart 7 ^+away 5 ^+bigger 8 ^+break 10 ^+bunching 9 ^+close
        -6 ^+cover 6 ^+disperse 11 ^+distance 7 ^+do 9 ^+don't 6 ^+expand 7 ^+extend 6 ^+fan 17 ^+farther 6 ^+five 7 ^+go 9 ^+increase 4
        ^+less -6 ^+loose 8 ^+loosen 13 ^+make 5 ^+more 7 ^+move 5 ^+off 7 ^+scatter 15 ^+separate 8 ^+some 6 ^+space 12 ^+split 9
        ^+spread 15 ^+stop 10 ^+stretch 12 ^+string 10 ^+ten 6 ^+thin 10 ^+too 8 ^+unbunch 7 ^+wide 8 ^+widen 7 ^+your 11 ^-'t 9 ^-ad 14
        ^-ak 11 ^-ce 9 ^-ch 11 ^-en 11 ^-er 13 ^-it 10 ^-nd 7 ^-ng 15 ^-rt 6 ^-se 10 ^-te 8 ^apart 11 ^away 4 ^back -5 ^bigger 8 ^break 10
        ^bunching 8 ^close -6 ^disperse 12 ^distance 5 ^don't 6 ^extend 8 ^fan 16 ^farther 6 ^five 9 ^give 8 ^go 6 ^leave 5 ^less -6
        ^loose 8 ^loosen 12 ^more 9 ^move 5 ^off 5 ^one 5 ^open 18 ^scatter 14 ^separate 9 ^space 12 ^split 9 ^spread 16 ^stop 11 ^stretch
        8 ^string 11 ^thin 9 ^too 5 ^unbunch 13 ^widen 8 ^your 8 acro- 6 all 10 all+$ 7 all+bunched -5 all+of 8 all+stand 13 apar- 14
        apart 15 apart+$ 17 away 8 away+from 10 away~%kind 7 a~%room 5 a~between 6 back -5 betw- 10 between 13 between+$ 12 bigg- 10
        bigger 10 bigger+gaps 5 brea- 7 break 8 break+up 16 break~cluster 5 break~group 6 break~the 5 bunc- 15 bunched 7 bunching 14
        bunching+$ 6 bunching+up 6 clos- 10 close 11 close+$ 10 clum- 13 clumping 12 clumping+$ 13 clus- 11 cluster+$ 5 clustering 10
        cove- 6 cover 5 cover+more 11 cover~%kind 7 crow- 12 crowding 14 crowding+$ 13 disp- 17 disperse 14 disperse+$ 14 dist- 13
        distance 15 distance+$ 14 do 5 do+not 6 don'- 6 don't 7 don't+all 12 don't+bunch 7 don't+stand 6 don't+string -5 don't~%foe 12
        don't~%ground 5 don't~%room 5 don't~close 9 don't~stand 9 don't~up 9 doub- 5 do~all 9 do~close 9 do~stay 13 each 12 each+%kind 15
        expa- 5 expand 6 expand+the 7 expand~formation 5 exte- 8 extend 11 extend+the 7 extend~%shape 10 fan 16 fan+out 13 fan+wide 7
        fan~squad 4 far -7 fart- 4 farther 6 five 7 five+meter 4 five~spread 5 form- 12 formation 13 formation+$ 13 from 8 from+each 10
        gaps 14 gaps+$ 16 get 9 get+all 6 give+each 6 give+yourselves 5 give~%kind 5 give~%room 9 go 5 go+loose 9 go+wider 11 gren- 7
        grenade+would 6 grou- 9 ground 7 group 4 guys 5 hudd- 8 huddling 10 hugging+each 9 in+%foe 6 increase~spacing 4 inte- 12 intervals
        13 intervals+$ 10 into -5 it 6 it+$ -5 it+out 7 it+up 7 leave+more 5 less -7 less~between -5 line 9 loos- 18 loose 13 loose+$ 10
        loose+formation 6 loosen 7 loosen+up 8 loosen~the 4 loosen~up 5 looser 4 make 6 make+some 7 make~%room 11 mete- 6 meter 6 metr- 8
        metres 9 metres+between 5 more 13 more+%kind 13 more+%room 5 more+distance 8 more+space 6 more+spacing 5 move+apart 7 move+away 5
        not 8 not+$ -5 not+all 7 not+get 5 not+stay 9 off+each 5 off~%kind 7 one 5 open 17 othe- 12 other 11 out 15 out+$ 16 out+across 5
        packed 8 packed+$ 6 put~distance 5 redu- -5 reduce+your -4 room 16 scat- 11 scatter 12 scatter+$ 13 sepa- 13 separate 13
        separate+$ 10 shee- -5 sheet+$ -6 some 11 some+%room 16 some+distance 10 spac- 21 space 11 space+$ 10 spacing 14 spacing+$ 16
        spli- 6 split 10 split+apart 5 split+up 10 spot 5 spre- 14 spread 15 spread+$ 12 spread+out 14 spread+wide 4 spread~%ground 5
        spread~across 4 stan- 11 stand 9 stand+close 5 stand+in 6 stay 14 stay+$ 5 stay+%object 6 stay~apart 9 stop 9 stop+bunching 6
        stop+clumping 11 stop+crowding 9 stop~each 6 stop~out -5 stop~up 4 stre- 11 stretch 8 stretch+out 9 stretch+the 6 stretch~%shape 6
        stri- 5 string 5 ten+metres 7 that+cluster 4 the 17 the+%shape 14 the+formation 14 the+gaps 5 the+group 5 them -6 thin 14 thin+it
        4 thin+out 8 thin~out 5 to -7 too 20 too+$ 10 too+%kind -5 too+bunched 11 too+close 13 too+packed 7 too+spread -10 too~out -4
        unbu- 11 unbunch 11 unbunch+$ 9 up 12 up+$ 10 up+%foe 8 up+that 6 up+the 11 watch+your 8 watch~spacing 6 well 5 wide 12 wide+$ 7
        wide- 18 widen 8 widen+out 5 wider 10 wider+$ 11 word -5 word+$ -6 woul- 7 would 7 would+get 6 you'- 5 you're 5 you're+all -5
        you're+too 10 you're~%kind -5 you're~apart -9 you're~close 7 you're~packed 10 you+$ 5 your 9 your+distance 6 your+intervals 10
        your+spacing 17 your- 5 yourselves 7 yourselves+%room 5
      stack_up: |
        #1 21 #2 40 #3 34 #4 17 #5 6 #6 11 %C 67 %K 95 %T 47 %foe 5 %foe+$ 9 %ground 13 %ground+$ 7 %ground+%opening 6 %ground+at 6
        %ground+for 7 %ground+of 5 %ground+the 5 %ground+to 11 %ground~%opening 10 %ground~the 5 %kind 18 %kind+$ 4 %kind+%ground 7
        %kind+%opening 9 %kind+%room 5 %kind+this 7 %kind~%foe 8 %kind~the -5 %object+$ -4 %object+by 6 %opening 21 %opening+$ 17
        %opening+in -4 %opening+stack 6 %room 13 %room+$ 12 %room+%opening 10 %shape 10 %shape+up 7 %shape~%kind 6 %shape~%opening 9
        %shape~%room 4 %shape~the 8 %side 12 %side+$ 6 * 132 -ar 5 -ay 6 -ch 11 -ck 16 -de 13 -dy 7 -ed 6 -er 8 -ng 8 -ns 9 -nt 7 -om 7
        -on 6 -ow -8 -rs 6 -ry 12 -se 5 -st 8 -ts 5 ^%C%C 12 ^%C%K 13 ^%C%T 6 ^%C%ground 8 ^%C%opening 7 ^%K$ 16 ^%K%C 25 ^%K%K 11 ^%K%T
        11 ^%K%U -5 ^%K%side 14 ^%ground%T 4 ^%kind%C -6 ^%kind%ground 5 ^%shape%C 6 ^+%shape 8 ^+a 7 ^+at 6 ^+be 11 ^+before 7 ^+build 7
        ^+bunch 5 ^+crowd 5 ^+entry 8 ^+form 10 ^+gather 6 ^+go 8 ^+hug 8 ^+in 7 ^+into 7 ^+kick 7 ^+on 9 ^+pile 5 ^+post 7 ^+prep 5
        ^+queue 9 ^+ready 8 ^+set 8 ^+stack 17 ^+stacked 8 ^+stacking 8 ^+stackup 6 ^+stake 6 ^+stand 7 ^+take 5 ^+the -6 ^+we -5 ^-ch 8
        ^-ck 17 ^-dy 7 ^-ed 8 ^-ge 5 ^-ke 5 ^-nk 9 ^-nt -5 ^-ry 5 ^-ue 5 ^-up 10 ^-wd 7 ^a 5 ^be 10 ^before 6 ^breach 10 ^build 4 ^crowd 6
        ^door 4 ^entry 6 ^flank 9 ^form 10 ^go 10 ^hug 7 ^in 6 ^into 6 ^kick 9 ^line 9 ^on 9 ^pile 6 ^post 9 ^prep 8 ^queue 8 ^ready 9
        ^set 10 ^stack 17 ^stacked 6 ^stacking 8 ^stackup 10 ^stage 6 ^stake 7 ^stand 6 ^take 7 ^the -7 a 12 a+%kind 9 a+stack 19 agai- 14
        against 12 anyone -5 around 6 at 13 at+the 12 at~%opening 5 be 9 bedr- 8 bedroom 5 before 7 before+you 7 before~%kind 5 beside 7
        be~to 6 be~up 5 brea- 19 breach 21 breaching 9 breaching+%ground 12 buil- 5 build 6 build+the 5 build~stack 6 bunc- 5 bunch 5
        bunch~%opening 5 bunch~the 5 by 11 crow- 8 crowd 9 crowd+the 7 crowd~%opening 8 door 22 door- 5 down -6 either 5 either+%ground 5
        ente- 9 enter 11 enter+$ 12 entr- 14 entry 11 entry+$ 10 entry+%ground 5 flan- 9 for 7 for+anyone -5 for+enter 4 for+entry 9
        for+go 5 form 6 form+stack 5 form~stack 4 form~the 8 frame 4 from -5 fron- 7 front 7 gate -6 gath- 5 gather+at 5 gather~%opening 5
        gather~the 4 go 10 go+in 14 go~%opening 4 go~through 7 hatc- 6 here 5 here+$ 5 hug 7 hug+the 7 hug~%object 5 hug~%opening 6 hug~of
        7 hug~that 5 hug~the 4 in 15 in+$ 18 in+%ground 4 in+%kind 7 in+the -5 in+through 5 into 4 into+%ground 6 into+breaching 6
        into~enter 5 in~%kind 7 in~%opening 6 in~for 5 in~to 5 it 10 it+in 6 kick 8 kick+it 8 kick~%opening -5 kick~in 9 kick~the -4 kitc-
        7 kitchen 6 left 9 line 8 lined 5 lined+up 6 me 4 of+%opening 6 of+pancakes -4 of+the 6 off -4 on 14 on+%opening 10 on+me 6
        on+that 5 on+the 6 one 11 on~%opening 11 on~of 4 outs- 8 outside 12 outside+the 8 panc- -6 pancakes -7 pancakes+$ -4 pile 8
        pile+up 6 pile~%opening 9 plac- 6 places 5 places+at 7 plates+$ -5 posi- 11 position 10 positions 14 post 7 post+on 9 posted 4
        posted+up 5 post~%opening 7 post~the 7 prep 7 prep+the 8 prep~%ground 8 queu- 7 queue 9 queue+up 7 read- 12 ready 13 ready+$ -5
        ready+at 5 ready+the 5 ready~%opening 13 righ- 6 right 5 set 9 set+on 6 set+up 7 set~%opening 13 set~that 6 set~the 5 side 8 spot-
        5 spots 6 spots+on 4 stac- 28 stack 23 stack+$ 11 stack+%side 15 stack+here 10 stack+it 5 stack+of -6 stack+on 14 stack+track -7
        stack+up 8 stacked 13 stacked+$ 15 stacking 6 stacking+$ 13 stackup 10 stack~%kind 9 stack~%room 8 stack~me 6 stack~on -8
        stack~plates -6 stack~up 5 stag- 5 stage 8 stak- 8 stake 5 stake+up 6 stake~on 7 stake~the 5 stan- 8 stand 6 stand+ready 7
        stand~%room 10 stuck -5 stuck+on -4 take 8 take+breaching 9 take+your 8 take~%opening 5 take~at 5 take~on 5 take~places 5
        take~stack 5 take~the 9 that 7 that+%opening 7 the 25 the+%kind 5 the+%object 5 the+%opening 10 the+%room 12 the+frame 5
        the+plates -6 them+up 7 ther- 6 there 5 there+$ 6 thes- 5 these+%opening 5 this 9 this+$ -7 this+%foe 11 this+%opening 5
        through+the 7 to+%kind 9 to+enter 10 to+the -8 trac- -4 track -5 up 12 up+$ 11 up+%ground -4 up+against 9 up+at 6 up+for 5 up+in 5
        up+on 8 up+outside 9 upst- 5 up~that 5 window -6 you 6 you+%kind 7 your 10 your+places 4 your- 5
      suppress: |
        #1 24 #2 44 #3 35 #4 20 #5 13 #6 10 %C 69 %K 97 %T 47 %U 18 %foe 12 %foe+down 5 %foe+from 7 %foe+pinned 10 %foe+where 6 %ground 13
        %ground+$ 12 %ground+of 9 %ground~%kind 7 %kind 22 %kind+$ 14 %kind+%foe 5 %kind+into 5 %kind+on 17 %kind~%opening 10 %kind~them 5
        %object 9 %object+$ 9 %opening 13 %opening+$ 12 %opening+under 8 %room 10 %room+$ 12 * 133 -at 4 -ay 11 -ds 9 -ed 15 -er 11 -ge 8
        -ne 9 -ng 10 -nk 5 -ns -4 -ny 10 -on 5 -op 6 -ow 10 -re 7 -rs 4 -ss 8 -st 5 -ts 6 -ws 9 ^%C$ 10 ^%C%C 6 ^%C%K 14 ^%C%U 6 ^%K$ 12
        ^%K%C 27 ^%K%K 11 ^%K%T 17 ^%K%U 6 ^%K%foe 4 ^%K%kind 7 ^%T%K 7 ^%T%foe 9 ^%U%T 7 ^%foe%T 7 ^+blanket 6 ^+blasting 6 ^+busy 5
        ^+chew 7 ^+deny 6 ^+do 5 ^+don't 8 ^+dump 9 ^+empty 9 ^+firing 7 ^+fix 8 ^+force 7 ^+give 5 ^+hammer 9 ^+her 10 ^+here 5 ^+him 11
        ^+his 6 ^+hold 9 ^+hose 14 ^+inside 6 ^+lay 9 ^+make 4 ^+nail 4 ^+on -4 ^+pepper 6 ^+pin 23 ^+pour 15 ^+pressure 10 ^+rain 5
        ^+rake 6 ^+riddle 7 ^+rounds 8 ^+rush -5 ^+send 7 ^+shooting 11 ^+spray 7 ^+suppress 20 ^+suppressing 10 ^+suppression 6
        ^+sustained 6 ^+that 7 ^+the 5 ^+their 10 ^+them 14 ^+those 6 ^-'t 8 ^-ay 6 ^-ch -4 ^-ck -5 ^-ed 5 ^-er 5 ^-et 11 ^-ir 7 ^-ng 13
        ^-ss 15 ^-wn 5 ^base 7 ^blanket 7 ^busy 6 ^chew 6 ^cover 6 ^deny 6 ^do 4 ^don't 8 ^drown 4 ^dump 8 ^fire 5 ^fix 9 ^force 6 ^give 8
        ^hammer 10 ^her 13 ^here 6 ^him 11 ^his 8 ^hold 9 ^hose 15 ^inside 5 ^lay 7 ^make 7 ^nail 6 ^on -5 ^pepper 9 ^pin 23 ^pour 15
        ^pressure 10 ^put 4 ^rain 5 ^rake 7 ^riddle 6 ^rounds 5 ^shooting 9 ^spray 7 ^stay -4 ^suppress 19 ^suppressing 10 ^that 7 ^the 5
        ^their 5 ^them 11 ^those 6 a 6 a+%ground 7 a+mag 9 a+steady 6 about+$ 7 abov- 5 any 4 at 10 at+her 4 at+the 8 a~%kind 6 back 6
        balc- 8 balcony 6 base 12 behind 5 behind+that 5 blan- 6 blanket 6 blanket+the 9 blanket~%ground 7 blasting+at 5 blasting~%ground
        5 brea- -5 building 4 bull- 6 bullets 6 bullets+$ 6 bunk- 8 bunker 5 busy 20 busy+$ 22 chew 6 chew+up 6 chew~%object 4 cove- 13
        cover 9 cover+%kind 13 covering+%kind 15 covering~%kind 4 covering~%room 4 covering~on 6 covering~the 7 deny 8 deny+that 5 dist- 8
        distracted 5 distracted+$ 8 do 6 do+not 7 don'- 9 don't 10 don't+$ 18 door- 8 doorway 8 down 17 down+$ 12 down+in 5 down+some 9
        down+with 8 down- 8 downrange 12 downrange+$ 9 drow- 5 drown+them 5 drown~in 5 duck 7 duck+$ 11 dump 8 dump~mag 7 each+%foe 7
        empt- 8 empty 8 empty+a 9 empty~mag 5 empty~on 8 fire 21 firing+at 7 firing~%ground 8 firing~the 6 fix 8 fix+them 7 fix~%room 8
        fix~in 8 for -5 forc- 6 force 5 force+them 10 force~cover 5 force~into 6 from 5 from+peeking 9 from+shooting 7 gara- 5 give 5
        give~%kind 11 give~about 5 give~covering 8 give~something 5 give~to 6 gues- 4 guy -5 hamm- 13 hammer 9 hammer~%ground 6 head 10
        head+down 9 head- 8 heads 9 heads+down 11 heav- 5 her 12 here 7 her~down 5 hide 10 hide+$ 10 hidi- 8 hiding 7 hiding+$ 9 him 14
        him+behind 8 him+busy 11 him+down 4 him+from 4 him+hide 10 him~%object 8 him~shooting 6 his 9 his+head 8 his~down 11 hold 6
        hold+them 8 hold~down 10 hold~with 9 hose 15 host- 6 in+%room 9 in+bullets 9 insi- 5 it+on 11 keep 8 lay 4 lay+down 6 lay+it 5
        lay~%kind 10 lay~%opening 5 lay~on 6 lay~that 5 lay~the 5 lead 17 lead+$ 11 lead+on 10 light~%opening 5 lock~down 5 lots~the 4 mag
        10 mag+on 5 make 6 make+him 7 make+them 7 make~down 8 make~duck 10 make~hide 12 make~stay 5 me 10 me+covering 8 me+suppression 5
        medic 6 mg 9 mow -4 nail+them 6 nail~down 6 not 8 not+$ 14 occu- 10 occupied 9 of 7 of+%kind 11 of+lead 8 off -7 on 14 on+it 4
        on+the 8 one -7 open -5 out -5 peek- 9 peeking 10 peeking+$ 9 pepp- 5 pepper 7 pepper+the 7 pepper~%object 10 pin 24 pin+them 8
        pinn- 14 pinned 13 pinned+$ 12 pin~%foe 8 pin~down 11 pin~that 5 plac- 6 place 4 pour 13 pour+%kind 5 pour+it 12 pour~on 9 pres- 6
        pressure 14 pressure+on 9 pressure+up 7 put+me 5 put+pressure 5 put~%kind 5 rain+lead 5 rain~on 5 rake 6 rake+the 7 rake~%opening
        7 retu- -5 return -5 return+%kind -6 riddle 6 riddle+the 5 roof 10 room -6 roun- 5 rounds 11 rounds+downrange 14 rush -4
        send+rounds 6 shoo- 12 shooting 11 shooting+$ 9 shooting+at 6 shooting~that 4 smok- -5 snip- 12 snipers 6 snipers+head 5 some 11
        some+lead 9 some+suppression 10 something 5 spra- 5 spray 6 spray+the 8 spray~%ground 5 stea- 4 steady 6 steady+%kind 6 stop~from
        8 stop~peeking 5 supp- 24 suppress 21 suppress+$ 7 suppress+the 12 suppressed 7 suppressed+$ 10 suppressing 11 suppressing+%kind
        16 suppression 16 suppression+$ 11 suppress~%kind 5 suppress~%opening 7 sust- 7 sustained 7 sustained+%kind 8 take -5 taker 5
        targ- 7 target 4 that 12 that+%object 8 that+%opening 12 that+snipers 8 that~head 6 that~pinned 5 the 23 the+%foe 6 the+%ground 11
        the+%kind 6 the+%opening 8 the+%room 8 thei- 10 their 9 their+heads 5 their~down 6 them 21 them+%kind 13 them+distracted 7
        them+down 6 them+duck 9 them+hiding 8 them+in 7 them+into 7 them+pinned 8 them+stay 7 them~%kind -5 ther- 5 the~on 7 the~pinned 7
        the~under 5 thin- 6 think 6 think+about 5 those 4 those+heads 6 those~down 7 thre- 5 threat 7 throw+some 5 throw~the 5 to+keep 5
        to+think 6 tree- 7 treeline 6 unde- 6 under+%kind 5 up 6 up+on 5 up+that 8 up~%kind 5 up~on 7 wall 14 wher- 5 where+$ 7 wind- 13
        window 9 windows 11 with 12 with+%kind 11 with+lead 4
      take_cover: |
        #1 29 #2 49 #3 35 #4 14 #5 8 #7 -6 %C 67 %K 98 %T 48 %U 23 %foe -7 %ground 7 %ground+$ 11 %kind 19 %kind+$ 17 %kind+%kind -6
        %kind+%room -11 %kind+head 4 %kind+into 10 %kind~cover 10 %object 12 %object+$ 12 %room 10 %room+$ 7 %room+in 6 %room~behind 7
        %shape 7 %shape+of 7 * 133 -ch -5 -er 14 -es 5 -et 5 -ht 6 -id 6 -ll 10 -nd 10 -ne 9 -ng 9 -ns -5 -or 10 -re 7 -rs -8 -se -5 -st
        -7 ^%C$ 9 ^%C%C 6 ^%C%K 14 ^%C%T 11 ^%C%U 8 ^%K$ 17 ^%K%C 27 ^%K%K 12 ^%K%T 11 ^%K%U 7 ^%K%room 13 ^%K%shape 7 ^%T%C -4 ^%T%K 5
        ^%T%kind 5 ^%U$ 10 ^%U%C -6 ^%U%K 9 ^%kind$ 10 ^%kind%C 5 ^%kind%K -6 ^%kind%T -5 ^+%foe -4 ^+%kind 10 ^+behind 11 ^+brave 9
        ^+cover 5 ^+crouch 10 ^+dive 9 ^+down 12 ^+drop 7 ^+duck 14 ^+east 12 ^+find 12 ^+flatten 11 ^+go 8 ^+grab 7 ^+heads 11 ^+hide 20
        ^+hit 8 ^+hug 8 ^+hunker 13 ^+in -7 ^+kiss 7 ^+lie 11 ^+off 9 ^+on 7 ^+out 13 ^+protect 9 ^+run 9 ^+safe 18 ^+safety 12 ^+seek 9
        ^+stay 12 ^+stop 9 ^+take 9 ^+the 6 ^+tuck 6 ^+use 11 ^+your 8 ^-'t 5 ^-ce -5 ^-ct 8 ^-ds 10 ^-en 6 ^-er 9 ^-ll 10 ^-nd 8 ^-ng -5
        ^-re -5 ^-ty 6 ^-ve 10 ^back 5 ^behind 7 ^brave 11 ^break 5 ^cover 6 ^crouch 7 ^dive 9 ^down 13 ^drop 6 ^duck 14 ^east 8 ^find 13
        ^flatten 11 ^go 6 ^grab 7 ^heads 8 ^hide 20 ^hit 9 ^hug 7 ^hunker 14 ^in -9 ^kiss 6 ^lie 11 ^low 13 ^off 12 ^on 10 ^out 9 ^protect
        11 ^run 9 ^safe 15 ^safety 10 ^scramble 5 ^seek 9 ^shelter 5 ^small 12 ^stay 15 ^stop 6 ^take 9 ^the 8 ^tuck 5 ^use 7 ^your 7
        a+%object 8 behi- 13 behind 12 behind+cover 4 behind+something 9 behind+that 10 behind+where 5 behind~%object 9 bell- 8 bellies 7
        bellies+$ 9 bloo- 6 brav- 12 brave 8 brave+$ 11 break+%shape 6 break~of 7 bunker 4 car 6 cove- 21 cover 17 cover+$ 14 cover+%kind
        -5 cover+more -4 cover+now 5 cover+to -5 cover+up 16 covered 10 covered+$ 8 cover~%kind -7 crat- 4 crou- 12 crouch 11 crouch+$ 10
        deck 7 dirt 19 dirt+$ 18 dive 12 dive+for 5 dive~cover 5 dive~that 7 don't+stand 8 don't~%kind 8 don't~in 9 don't~the 8 down 16
        down+$ 19 down+down 7 down+the -5 down+where -6 down~%room -6 down~down 8 down~the -7 drop 6 drop+to 5 drop~%kind 12 drop~the 9
        duck 13 duck+$ 10 east 5 east+dirt 9 expo- 12 exposing 13 exposing+$ 8 find 10 find+a 6 find+cover 8 find+out -5 find+some 8
        find+somewhere 5 find~%object 6 find~cover 6 find~solid 5 first -7 flat 23 flat- 8 flatten 10 flatten+$ 9 floo- 15 floor 14 for 9
        for+cover 13 from -4 get 9 get+down 8 go 9 go+%kind 11 go+hide 10 go+prone 10 go+to 7 go~%kind 6 grou- 10 ground 10 head 7 head+$
        -4 head+down 12 head- 11 heads 11 heads+down 13 heck 7 here -7 here+$ -5 hide 22 hide+$ 15 hide+behind 10 hide+by 5 hide~where 7
        him -6 hit 5 hit+the 8 hit~%room 5 hit~dirt 9 hous- -5 house -5 hug 10 hug+the 7 hug~%object 7 hunk- 8 hunker 12 hunker+$ 7 imme-
        5 in 6 in+behind 5 in+cover -5 in+the 12 into+cover 7 it -8 it+$ -5 kiss 6 kiss~%kind 8 lay 4 lie 10 lie+%room 8 lie~the 9 line 6
        low 29 make+yourself 6 make+yourselves 7 make~%kind 6 me -5 me+$ -4 more -5 more+%kind -5 my+ping 5 of 12 of+%kind 5 of+his 5
        of+sight 6 of+the 9 of+their 5 off 5 off+the 12 off~%ground 13 off~x 8 on 7 on+$ -4 on+the 10 on+your 8 one -5 on~%kind 9 on~%room
        11 on~bellies 6 open 13 other -5 out 7 out+$ -8 out+of 13 out~%kind 8 out~down 8 out~sight 7 out~sights 6 out~the 14 out~way 12
        pillar 4 pron- 13 prone 16 prone+$ 15 prot- 8 protect 9 protect+$ 15 road 7 room -7 roun- -5 run+for 5 run+to 10 run~cover 6 safe
        12 safe+$ 11 safe- 11 safety 13 safety+$ 13 sandbags 5 scramble~cover 5 seek 7 seek+cover 6 seek+shelter 4 seek~immediately 5
        shel- 19 shelter 15 shelter+$ 13 sigh- 11 sight 5 sight+$ 5 sights 8 sights+$ 10 smal- 17 small 16 soli- 6 solid 5 solid+$ 6 some-
        15 something 12 stan- 7 stand+in 7 standing 7 standing+in 8 stay 10 stay+%kind 18 stay+covered 9 stay+down 11 stay~of -5
        stay~sight -6 stay~the -4 stop 8 stop+exposing 11 stop+standing 4 stop~in 6 stop~the 6 stre- 8 street 9 take 9 take+%kind -5
        take+cover 24 take+the -7 that 7 that+$ 10 that+%object 5 the 27 the+%ground 8 the+%kind 9 the+%object 7 the+%room 9 the+dirt 11
        the+fuck 5 the+heck 7 the+way 11 the+x 6 their+sights 6 them -8 them+$ -4 ther- -5 the~%kind 6 the~%room 5 to 9 to+%kind 7
        to+cover -7 to+safety 6 to+the 6 top -6 tuck+in 6 tuck~the 5 unde- 5 under 7 under+that 8 up 7 up+$ 8 us -5 use 12 use+where 16
        wall 12 way+$ 7 wher- 6 where+$ 7 with -6 x 6 x+$ 4 you -6 your 5 your+bellies 8 your+head 5 your+heads 8 your- 7 yourself 5
        your~down 12
      take_the_shot: |
        #1 24 #2 46 #3 32 #4 14 #5 8 #6 10 #7 5 %C 67 %K 98 %P 11 %T 47 %U 14 %foe 17 %foe+$ 9 %foe+%kind 9 %foe+bullet 6 %foe+engage 5
        %foe+in 7 %foe+kill 7 %foe+off 8 %foe+round 9 %foe+shot 6 %foe+takes -4 %foe~%foe 9 %foe~for 10 %foe~him 7 %foe~kill 6 %foe~only 7
        %ground -5 %ground+$ -6 %kind 18 %kind+$ 14 %kind+light 9 %kind~shot 5 %shape 7 %shape+up 6 %shape~shot 8 %shape~the 5 * 132 -an 5
        -er 6 -es -7 -et 5 -ht 8 -nd 6 -nt 9 -ot 11 -rs 7 ^%C$ -4 ^%C%C 10 ^%C%K -6 ^%C%T 10 ^%K$ 15 ^%K%C 23 ^%K%K 10 ^%K%P 8 ^%K%T 15
        ^%K%foe 11 ^%T%C -7 ^%T%K 9 ^%U%C 7 ^%foe$ 4 ^%foe%C 5 ^%foe%K 10 ^%foe%kind 8 ^%kind$ 13 ^%kind%C -4 ^%shape%C 7 ^+%foe 11
        ^+%kind 11 ^+%shape 8 ^+a 6 ^+between 8 ^+clean 7 ^+dome 13 ^+drop 10 ^+headshot 6 ^+make 6 ^+not -5 ^+pick 13 ^+pop 8 ^+precision
        5 ^+pull 7 ^+put 6 ^+send 12 ^+shoot 7 ^+shot 5 ^+shot's 9 ^+single 7 ^+snipe 16 ^+squeeze 5 ^+take 11 ^+the 5 ^-'s 7 ^-'t -8 ^-an
        12 ^-en 10 ^-er 13 ^-ot 13 ^-pe 13 ^-ze 6 ^clean 8 ^cleared 4 ^dome 17 ^drop 9 ^fire 16 ^green 5 ^headshot 5 ^i -4 ^land 5 ^line 7
        ^make 4 ^not -5 ^one 7 ^pick 13 ^pop 8 ^precision 5 ^pull 7 ^put 5 ^send 16 ^shoot 13 ^shot's 10 ^snipe 16 ^sniper 22 ^squeeze 7
        ^take 14 ^the 6 a 6 a+clean 7 a+headshot 5 a+shot 5 a+single 6 any -10 any+shot -11 appr- 6 approved 6 approved+$ 6 at 7 a~at 7
        a~good 7 best+shot 6 betw- 9 between 9 between~eyes 5 bull- 14 bullet 9 bullet+for 5 clea- 16 clean 13 clean+kill 11 cleared+for 5
        cleared~shot 6 coun- 10 count 8 count+$ 12 do -5 dome 14 dome+him 14 don't -5 don't~the -7 down -5 down+$ -5 drop 7 enga- 6 engage
        5 engage+$ 4 eyes 7 eyes+$ 10 fire 23 for 7 for+a 5 for+the 10 for+them 5 go+for 7 good 8 got+the 5 go~headshot 11 go~shot 5
        go~the 5 gree- 9 green 14 guy 6 head 12 head+$ 14 head- 20 headshot 18 headshot+$ 9 headshot+him 5 her 9 her+head 4 him 23 him+$
        20 his 11 his+head 8 in+his 7 in+the 5 is 7 is+approved 11 it 13 it+$ 14 kill 14 kill+$ 10 kill+shot 7 kill~at 5 land+a 5
        land~clean 5 ligh- 7 light 8 light+$ 10 look- 4 lookout 6 make 7 make+it 7 make+the 8 make~count 10 mark- 5 marksman 5 not -7 off
        11 off+$ 11 officer 6 on 10 on+%foe -5 on+the 10 one 4 only 6 only+$ 7 out -8 out+$ -5 pick 10 pick+off 12 pick~%foe 6 pick~off 11
        pick~the 10 pop 6 pop+his 6 prec- 7 pull+the 9 pull~trigger 9 put 5 put+%foe 8 put~head 6 put~her 5 put~his 6 put~round 5
        put~skull 6 roun- 12 round 12 round+only 10 send 14 send+it 15 send+the 6 send~round 6 shoo- 13 shoot 13 shoot+$ 13 shoot+her 4
        shoot+the -5 shoot+your 5 shoot~in 6 shoot~shot 5 shoot~the 7 shot 29 shot's 6 shot's+yours 10 shot+$ 19 shot+%foe 5 shot+at 11
        shot+is 11 shot+on 15 shot+take 5 shot- 11 shot~approved 6 sing- 7 single 11 single+shot 4 single~on 6 single~the 5 skul- 6
        skull+$ 5 snip- 15 snipe 17 snipe+that 5 snipe+the 7 sniper 9 snipe~%foe 11 sque- 7 squeeze 5 squeeze+%foe 8 squeeze~off 8 susp- 7
        suspects 6 take 13 take+any -10 take+it 18 take+the 8 take+your 7 take~best 5 take~hostage 5 take~kill 5 take~off -5 take~shot 21
        that 7 that+shot 9 the 25 the+%foe 10 the+%opening -4 the+eyes 7 the+head 8 the+headshot 11 the+kill 5 the+round 6 the+shot 20
        the+trigger 5 them 9 them+off 4 the~yours 7 to -8 trig- 6 trigger 4 trigger+$ 12 up+$ -5 use~the 5 your 8 your+best 5 your+shot 14
        your- 12 yours 10 yours+$ 13
      tighten: |
        #1 28 #2 48 #3 38 #4 16 %C 67 %K 100 %T 42 %U 7 %ground -6 %ground+$ -4 %kind 14 %kind+apart 9 * 133 -'s 6 -ad 15 -ce 9 -ct 12 -ed
        5 -en 6 -er 14 -ft 10 -gs 8 -ht 8 -in 5 -it 9 -ks 7 -ls 8 -ng 14 -on 9 -rt 12 -se 9 -up 5 ^%C$ 6 ^%C%K 10 ^%C%kind 5 ^%K$ 18 ^%K%C
        26 ^%K%K 19 ^%K%T 14 ^%T%C 9 ^%U%K -5 ^%U%U 5 ^+%kind -5 ^+arm's 8 ^+bunch 14 ^+cinch 10 ^+close 14 ^+closer 12 ^+cluster 7 ^+come
        8 ^+condense 11 ^+do 6 ^+don't 8 ^+draw 15 ^+fill 8 ^+gaps 8 ^+half 7 ^+huddle 12 ^+it 13 ^+less 13 ^+let -5 ^+nobody 5 ^+pack 20
        ^+pull 13 ^+reduce 10 ^+shorten 6 ^+shrink 9 ^+snug 14 ^+squeeze 7 ^+stay 13 ^+stick 10 ^+stop 6 ^+stragglers 7 ^+string -5
        ^+tight 5 ^+tighten 15 ^+tighter 10 ^+together 11 ^+too 8 ^+tuck 10 ^+you're 5 ^-'s 5 ^-'t 7 ^-ce 7 ^-ch 11 ^-ck 4 ^-dy 5 ^-en 16
        ^-er 14 ^-le 6 ^-nk 6 ^-rs 11 ^-se 12 ^-up 4 ^-ze 8 ^arm's 6 ^bunch 10 ^cinch 10 ^close 12 ^closer 10 ^cluster 6 ^come 6 ^compress
        6 ^condense 9 ^do 6 ^don't 8 ^draw 14 ^each 5 ^fill 5 ^gaps 8 ^half 8 ^huddle 10 ^it 12 ^less 10 ^let -6 ^nobody 4 ^pack 15 ^pull
        9 ^reduce 12 ^shorten 7 ^shrink 7 ^snug 13 ^squeeze 8 ^stay 11 ^stick 9 ^stop 8 ^stragglers 11 ^tight 9 ^tighten 14 ^tighter 8
        ^together 8 ^too 10 ^tuck 8 a 10 a+bit 4 a+more 9 a+tight 8 any -5 any+closer -6 apar- 14 apart 12 apart+$ 10 arm'- 11 arm's 9
        arm's+length 5 arm's~apart 5 behi- 7 behind+$ 11 betw- 10 between 9 between+$ 11 bit 5 bit+$ 5 bring 5 bunc- 15 bunch 13 bunch+$ 6
        bunch+up 9 bunched 5 bunched+$ 8 call -4 cinc- 12 cinch 10 cinch+it 6 cinch~up 5 clos- 17 close 15 close+$ 7 close+call -5
        close+formation 5 close+in 6 close+it 11 close+ranks 5 close+up 6 closer 19 closer+$ 17 close~%kind 6 close~a 6 close~distance -5
        close~up 10 clus- 8 cluster 9 cluster+up 9 come 5 come+closer 5 come~close 5 comp- 13 compact 11 compact+$ 15 compress 6
        compress+the 5 compress~formation 5 cond- 9 condense 10 condense+$ 7 cove- -4 decrease 5 dist- 10 distance 7 distance+$ 6
        distance+between 5 do 6 do+not 7 don'- 7 don't+$ -6 don't+drift 5 don't+get 15 don't+string 10 don't+wander 6 don't~close -5
        don't~closer -5 don't~out 8 don't~separated 10 do~close -5 do~get 6 do~off 8 do~out 8 do~stay -5 do~wander 6 draw 9 draw+$ 10
        draw~closer 5 drif- 10 drift 7 drift+apart 5 each 12 each+%kind 15 each~close 5 fall 12 fall+behind 14 far 12 fill 5 fill+the 6
        form- 13 formation 12 formation+$ 12 furt- -5 further -5 gaps 20 gaps+$ 21 get 4 get+separated 8 get+split 7 grou- 7 group 10 half
        9 half+the 8 half~distance 5 him+$ -5 hudd- 9 huddle 10 huddle+up 10 in 13 in+$ 14 in+a 4 in+closer 7 inte- 7 intervals 11
        intervals+$ 9 it 15 it+$ 11 it+compact 7 it+in 8 it+tight 9 leng- 5 length 7 length+apart 6 less 9 less+distance 8 less+spacing 7
        less~between 8 more 5 move~%kind 6 move~to 5 narr- 5 narrow 6 narrow~gaps 5 nobo- 5 nobody 4 not 8 not+get 7 not+wander 6 off+$ 7
        on+me 6 one -5 othe- 12 other 15 out 12 out+$ 12 pack 11 pack+in 9 pack+it 6 pull 12 pull+in 9 pull+it 12 rank- 8 ranks 8 ranks+$
        7 reach 5 reach+$ 5 redu- 11 reduce 10 reduce+your 7 reel 6 rush+in -4 safe -5 sepa- 12 separated 10 separated+$ 13 shor- 8
        shorten 8 shorten+the 6 shorten~intervals 5 shri- 9 shrink 11 shrink+the 7 sit -5 sit+tight -5 snug 15 snug+it 4 snug~up 7 spac-
        17 spacing 10 spacing+$ 14 spli- 7 split 7 split+$ 8 spre- 14 spread 11 spread+out 8 spreading 7 spreading+out 5 sque- 7 squeeze+$
        12 squeeze+in -8 stay 12 stay+bunched 7 stay+close 14 stay+closer 6 stay+compact 8 stay+tight 7 stay+within 5 stay~apart -6
        stay~arm's 5 stay~me 8 stay~on 8 stic- 10 stick 11 stick+$ 14 stop 5 stop+spreading 9 stop+straggling 13 stop~out 11 stra- 20
        straggle 5 stragglers 9 stragglers+$ 11 straggling 10 straggling+$ 10 stri- 9 string 12 string+out 10 the 21 the+distance 7
        the+formation 6 the+gaps 14 the+intervals 4 them -9 thin- 9 things 7 tigh- 22 tight 13 tight+$ 6 tight+formation 6 tight+game -7
        tight+group 5 tight+on 7 tighten 17 tighten+up 10 tighter 15 tighter+$ 14 to+each 12 toge- 8 together 9 together+$ 12 too 11
        too+%kind 13 too+close -6 too+spread 14 too~out 9 tuck 13 tuck+in 7 tuck+it 6 tuck~in 5 up 15 up+$ 12 up+%foe 5 wand- 9 wander 11
        wander+off 7 within 7 within+arm's 5 you'- 7 you're+too 8 you're~%kind 9 you're~apart 11 you're~up -5
      weapons_free: |
        #1 25 #2 49 #3 33 #4 16 #6 6 %C 63 %K 100 %P 13 %T 43 %U 22 %foe 14 %foe+$ 11 %foe+are 7 %foe~fair 5 %foe~game 7 %kind 20 %kind+$
        16 %kind+%kind 13 %kind+ask 5 %kind+at 8 %kind+away 10 %kind+freely 7 %kind+it -8 %kind+on 6 %kind+only -5 %kind+season 8 %kind+up
        11 %kind~%foe -5 %kind~anyone 5 %kind~on 6 %kind~the -9 %kind~to 7 %kind~up -6 %kind~will 6 %object -4 * 133 -al 5 -ce 6 -ed 14
        -er 8 -es 7 -et 7 -ht 6 -ly 5 -nd -6 -ne 6 -ng 5 -ns 5 -ny -4 -on 8 -rs -9 -se 9 -ts 8 ^%C%C 15 ^%C%kind -5 ^%K$ 14 ^%K%C 24 ^%K%K
        19 ^%K%P 9 ^%K%T 7 ^%K%foe 6 ^%P%K 9 ^%T%C -4 ^%T%K 8 ^%U%C 6 ^%U%kind 7 ^%foe%P 7 ^%kind$ 11 ^%kind%C 13 ^%kind%T -5 ^%kind%kind
        11 ^+%kind 14 ^+at 12 ^+blast 5 ^+blasting 12 ^+cleared 5 ^+cut 7 ^+deadly 7 ^+engage 14 ^+everybody's 6 ^+everything 5 ^+firing 6
        ^+going 7 ^+guns 11 ^+kill 11 ^+let 11 ^+light 5 ^+permission 5 ^+restrictions 9 ^+resume 11 ^+return 5 ^+rules 6 ^+safeties 11
        ^+shoot 12 ^+shooting 8 ^+take 8 ^+unleash 11 ^+unrestricted 10 ^+use 9 ^+weapons 5 ^+you're 6 ^-'s 6 ^-ed 10 ^-er -5 ^-es 8 ^-ge
        9 ^-ht 6 ^-me 7 ^-ng 15 ^-ns 10 ^-on 5 ^-ot 11 ^-rn 12 ^-sh 9 ^-st 5 ^-ts 5 ^at 9 ^back -5 ^blast 4 ^blasting 12 ^cleared 4 ^cut 7
        ^engage 14 ^everything 6 ^fire 18 ^firing 10 ^going 7 ^guns 12 ^kill 13 ^let 14 ^light 7 ^open 18 ^pick 5 ^restrictions 8 ^resume
        9 ^return 6 ^rules 5 ^safeties 10 ^shoot 14 ^shooting 6 ^take 6 ^targets 8 ^unleash 11 ^unrestricted 11 ^use 7 ^weapons 5 ^you're
        7 a+%foe 11 allo- 6 allowed 8 allowed+to 6 any 16 any+%foe 5 any+shot 16 anyo- 10 anyone+you 5 anyt- 12 anything 13 anything+that
        10 anything~a 6 are 12 are+fair 6 are+off 5 are+weapons 6 are~free 5 ask 6 ask+later 5 at 14 at+them 8 at+will 17 at+your 7 auth-
        14 authorised 10 authorised+$ 11 authorized 5 authorized+$ 5 away 14 away+$ 15 back -6 blas- 14 blast 6 blast+away 10 blasting 11
        blasting+$ 10 bull- 6 bullets 6 bullets+fly 8 clea- 9 cleared 9 cleared+hot 11 cut 7 cut+loose 8 dead- 5 deadly~authorised 6
        discretion+$ 6 down- -5 downstairs -5 enga- 16 engage 14 engage+$ 13 engage+all 5 engage+at 5 engage+granted 5 engage+is -5
        engage+the -6 engagement+are 5 engage~word -5 ever- 10 everybody's 5 everybody's+cleared 4 everybody's~hot 5 everything+is 8
        everything~%foe 6 fair 7 fair+game 9 fire 26 firi- 8 firing 9 firing+$ 11 first 5 fly 15 fly+$ 15 forc- 13 force 7 force+$ 5 free
        22 free+$ 26 free+means -6 free- 8 freely 7 freely+$ 10 game 7 game+$ 10 go+weapons 12 going 7 going+hot 9 go~free 11 go~hot 5
        gran- 8 granted 8 granted+$ 8 granted+to 4 gree- 4 green 5 guns 11 guns+free 6 guns+hot 13 have 7 have+it 7 hell 6 hell+$ 5 her -4
        him+$ -5 hold -5 host- 5 hostiles 8 hot 20 hot+$ 20 in -6 is 10 is+a 9 is+allowed 10 is+authorised 9 is+not -6 it+$ 9 it+up -7
        judg- 4 kill 12 kill+$ 13 kill+anything 7 kill+on 10 kill~sight 7 later 6 let 12 let+fly 8 let+him -5 let+loose 5 let+the 8
        let+them 6 leth- 10 lethal 10 lethal+force 7 lethal~authorized 6 let~bullets 10 let~fly 6 let~have 11 let~it 5 ligh- 8 light 7
        light+them 5 light+to 7 light+up 6 light~at 5 light~see 5 light~will 6 light~you 5 loos- 15 loose 12 loose+$ 10 mean- -9 means -9
        move- 5 moves 5 moves+$ 5 not -9 off 7 off+$ 12 on 11 on+%kind 5 on+sight 10 on+the -6 on+them 8 on+your 5 only -8 only+$ -7 open
        19 own 11 own+%foe 6 perm- 10 permission 8 permission+to 7 permission~engage 5 permission~granted 7 pick 6 pick+your 6 pick~%foe 6
        pick~own 5 rest- 7 restrictions 6 restrictions+on 7 resu- 6 resume 8 resume+%kind 5 retu- 8 return 7 return+%kind 11 rip 6 rip+$ 6
        rules+of 5 rules~are 6 safe- 9 safeties 8 safeties+off 10 seas- 7 season 9 season+$ 8 see+$ 5 shoo- 19 shoot 16 shoot+$ 9
        shoot+%foe 5 shoot+%kind 7 shoot+any 6 shoot+it 11 shoot+whatever 9 shooting 8 shooting+$ 13 shooting~not -8 shoot~ask 5
        shoot~sight 5 shoot~that 6 shoot~them -5 shot 13 shot+$ 12 sigh- 10 sight 11 sight+$ 10 stop -5 take 10 take+any 14 take~shot 18
        targ- 15 target 11 targets 13 that 6 that+$ 6 that+moves 8 the -6 the+$ -4 the+%foe -6 the+bullets 6 them 11 them+$ 10 them+have
        14 to 9 to+engage 7 to+kill 4 to+shoot 5 unle- 14 unleash 13 unleash+hell 5 unleash+on 5 unre- 9 unrestricted 9 unrestricted+%kind
        8 up 11 up+anyone 6 up+at 7 up+on 6 up+the -6 upstairs -6 use 6 use+lethal 11 use+your 5 use~force 8 use~judgement 4 use~on 4
        weap- 21 weapons 15 weapons+free 14 weapons+hot 7 weapons~anything -6 weapons~means -10 weapons~shoot -6 what- 7 whatever 6
        whatever+$ 7 whoever 5 will 18 will+$ 16 word+$ -5 wound+$ -4 you'- 7 you're 6 you're+allowed 9 you're+hot 8 you're~shoot 4
        you+see 6 your 7 your+discretion 5 your+own 11
    embedder: "371bf844497f1013"
    meanings:
      advance: |
        -28 18 13 -11 23 -19 59 11 24 -4 -8 -14 -3 41 12 11 -4 42 -66 5 -69 30 45 15 31 48 -10 57 -23 -10 -28 -34 24 25 -29 28 18 18 57 44
        8 -46 38 -3 16 8 9 13 47 -54 -46 -42 3 26 0 9 40 28 67 -1 -29 19 -30 83 1 4 53 9 -27 -21 -48 14 38 -54 6 14 18 -3 39 33 60 -6 26
        42 -20 -13 3 -2 5 34 -10 -47 13 6 -47 23 -32 -16 -42 166 52 18 -59 3 8 9 -13 37 -33 -6 4 -36 20 49 7 -15 22 -12 38 -39 0 -2 -87
        -11 -57 -95 43 0 22 -34 21 4 50 16 -36 33 -43 30 23 -17 -45 -47 38 -80 -17 -51 -67 -41 12 -51 8 24 30 7 -22 4 13 -8 -29 60 -25 -41
        -28 37 -16 -27 3 -45 18 7 -77 58 25 59 33 -33 17 19 -17 -1 -14 -26 -36 -11 -20 -11 12 14 33 44 -30 26 -25 -40 11 10 0 0 -43 -14 17
        -40 5 8 -16 3 25 -50 -40 48 -41 25 30 6 -6 -38 0 15 -63 16 37 -5 -44 0 -53 15 -20 5 8 -31 24 -10 16 21 -26 -30 67 0 54 -18 64 17 0
        3 -10 -3 -7 -19 -6 49 40 46 -49 -59 0 -72 -60 -3 -33 82 -16 14 -34 25 33 -11 11 43 7 16 -6 35 -32 52 -50 66 19 -63 -24 25 -3 43
        -75 -5 -35 54 45 10 19 35 -36 18 32 60 -23 25 -32 1 -31 -13 45 -28 10 -12 20 -43 8 -3 -12 23 11 10 3 14 0 -27 64 -21 12 0 -25 12
        -24 -13 32 34 40 42 17 -40 48 20 32 39 23 2 -23 -12 -75 8 -3 -10 19 5 -8 -72 17 40 -2 -48 -5 62 -28 -13 14 36 44 -5 30 30 -37 -71
        66 20 -94 47 0 -5 -53 27 36 24 -33 31 -8 -50 -35 -29 -36 37 37 -47 -8 21 29
      aggressive: |
        10 58 17 42 18 -18 38 -26 19 36 -10 -50 5 -46 -33 -19 8 -35 -44 77 -56 7 43 -27 -56 50 -33 0 -2 -13 -43 -22 58 26 -65 35 -12 -2 45
        18 -3 -36 6 -2 -44 -10 0 -3 86 7 -13 -27 -31 -2 22 -30 -6 -17 12 16 67 8 -39 34 21 -34 39 34 -39 51 23 -10 1 -45 51 -35 -51 -98 1
        34 -24 -63 -22 -22 -65 -21 21 27 18 -3 -8 -10 14 38 10 45 0 -36 -23 194 10 -40 -22 -20 29 17 36 21 -56 -8 16 50 37 7 -4 19 7 43 4
        34 41 -4 -10 29 20 -6 19 0 20 21 1 -4 -18 51 25 3 -17 22 -9 4 6 -27 47 -17 -3 51 11 -38 -14 16 17 39 -41 44 -8 -37 -18 -7 54 16
        -74 18 11 36 -10 51 -15 -40 -21 51 -47 39 -30 33 -25 -30 -66 13 -44 44 -15 10 -3 29 30 40 -69 -3 56 -2 -19 -32 26 -20 -7 40 9 -25
        20 -13 -4 23 -43 2 -10 -3 13 -51 -39 1 -9 0 10 19 -67 -51 0 26 -72 7 104 -32 14 0 0 24 -31 2 8 12 -55 39 10 4 37 -27 24 19 56 -47
        11 80 -40 -16 -31 -43 0 4 -26 2 9 -30 -82 -9 50 8 -25 45 -14 62 9 63 4 46 66 2 -34 64 -29 55 28 -11 15 54 -10 31 -8 20 11 -33 12
        -12 -55 -20 -37 3 -28 4 9 23 -80 -51 46 13 -73 15 -71 7 -9 -15 -12 -29 -18 -25 -42 2 4 32 -49 58 22 -2 -50 1 2 27 23 40 17 0 -21
        15 35 -22 14 71 -88 -13 8 8 17 9 65 52 13 39 -28 -20 -55 53 -55 -11 -10 11 48 5 -8 25 12 57 -28 44 -40 -35 -42 12 -17 -28 45 -17
        -26 0 71 -17 -62 -3 -67 -18 14 7 -6 -75 61 76 36 -48 -15 46 -48 45 80 -56 -35 8 32
      bounding_overwatch: |
        18 7 3 30 -19 25 32 34 -24 -2 -16 -23 -1 -4 -2 -17 11 3 -17 -15 -56 -61 16 -9 -11 20 -42 -3 0 -50 -33 -4 -50 30 -33 14 -13 -3 21
        21 28 14 18 18 28 14 -33 64 67 6 -8 -14 -8 27 0 59 -9 -12 12 -6 16 -15 -16 0 -4 -15 -8 29 -16 32 -13 17 -13 -22 57 -21 21 -34 2
        -44 -10 -66 -53 -2 -23 -26 7 21 58 4 -9 -44 11 21 -50 21 -32 -43 -45 74 -11 -4 0 19 25 -37 27 -25 34 30 49 -21 49 41 13 2 -46 28 1
        -54 41 -3 15 -5 -34 -70 6 0 15 3 22 39 45 14 -12 8 -36 40 9 18 -4 -11 20 -38 5 -9 -8 -11 3 -36 -18 -18 10 -31 -17 -33 37 17 -5 20
        -38 15 -8 -20 -12 -44 13 26 -69 -21 -25 -23 7 -1 42 3 -22 24 -13 -8 -61 -33 -17 -22 25 -4 4 39 35 2 -1 43 -9 37 7 -18 14 22 -31
        -29 -17 16 -9 -10 8 0 -6 -22 -16 -7 0 1 23 -20 -27 -26 -7 -21 -33 23 54 -25 -14 0 4 -37 51 15 24 -21 17 5 32 4 -98 5 70 -18 58 13
        57 18 14 32 -34 -29 -28 18 -2 26 23 28 -34 -44 -5 -39 -26 -23 -26 34 -23 5 13 27 34 -44 20 64 21 -4 -42 58 -39 7 -21 5 -22 -35 2 2
        9 -1 20 0 11 0 14 -2 -15 43 -25 -22 -20 16 22 30 0 -28 -19 -9 32 15 20 -31 -36 17 -20 16 11 11 54 29 15 20 7 37 66 -58 26 0 -11 51
        7 18 51 8 56 -18 -16 7 -22 37 66 112 -6 2 -32 -38 -56 47 -46 11 47 -26 -19 -15 -32 -8 29 -5 5 1 -18 -13 -12 -22 12 -4 7 -5 -14 4
        16 40 -71 -35 11 -51 -4 -9 19 -22 35 7 46 48 -32 10 -20 46 -39 -37 -3 24 29
      breach_and_clear: |
        26 70 1 11 36 10 67 8 9 4 -18 7 0 12 11 16 -11 52 15 -9 4 -5 -53 13 -4 51 -1 -16 -10 -55 26 50 26 -25 17 36 -40 2 51 -20 0 -40 42
        -7 -10 -20 42 -16 100 -1 -40 0 -1 18 -47 20 34 6 37 12 -2 9 -12 46 33 7 2 49 -10 18 26 -7 28 -37 30 -22 -34 -82 25 30 27 -56 -58 7
        -42 16 68 15 24 21 -12 -34 26 23 -15 -30 24 -8 -15 141 -36 9 -41 -22 18 -12 30 -4 -30 -16 -45 38 36 70 32 41 29 33 -23 10 59 -1
        -43 -9 -75 -41 -4 0 2 -14 -4 22 21 -19 -7 51 -34 39 9 -65 6 -24 2 0 8 -10 -115 -49 -11 -11 -19 3 5 14 22 -14 49 28 22 -15 -47 31
        -46 -3 0 -33 -5 -26 -100 13 -57 12 -19 25 25 15 -34 -12 -36 21 -38 -12 -23 -15 15 -23 11 -13 37 35 -10 59 -27 -19 0 -4 16 3 -59
        -54 -1 -2 -8 21 21 43 5 -63 35 -56 -24 24 75 48 -14 -42 -11 13 -66 -37 85 -28 -66 0 -12 -11 -44 -2 -20 -6 -20 3 -25 29 36 24 -10
        22 37 1 87 -29 -24 61 16 -34 15 -10 17 20 15 84 -14 32 -9 -11 22 52 -21 31 -1 -69 -23 -22 41 2 -9 67 -35 -5 -7 10 25 18 -7 -14 0
        12 6 24 51 -6 21 -3 -15 59 29 51 -22 -36 -85 -15 -26 19 -61 4 -2 -44 -33 25 -12 -5 -21 7 -53 15 -31 -4 22 -32 -7 9 14 -35 -1 0 44
        -21 -40 0 2 -11 36 43 33 -17 5 24 26 -32 5 19 33 12 15 1 -73 -48 -52 0 32 -26 4 49 50 20 -9 30 13 48 31 29 -35 -31 -20 2 19 40 10
        -25 -51 -52 39 -23 -83 -14 -10 -5 33 -11 7 -20 33 37 56 21 5 6 -69 -1 3 -28 12 4 29
      cancel: |
        -29 9 39 -1 -8 -36 74 -9 35 9 24 17 -56 14 -51 -21 0 4 -21 0 -66 46 -42 -13 -6 11 -11 53 33 -51 -20 58 11 5 -52 -40 -12 -7 43 -23
        -9 -25 19 -32 54 38 9 -19 60 24 -3 -6 -58 12 26 35 20 -2 27 2 45 4 -67 9 -10 29 1 -13 -5 57 66 -8 -5 -11 29 2 -2 -27 -1 -29 -47
        -85 -39 -27 -8 17 -24 -29 -8 -33 -20 -25 56 23 3 -3 -5 -38 -46 146 30 0 -34 -19 -5 -71 -19 24 26 37 -31 -8 -11 -19 -13 -16 38 72
        45 -65 8 69 -1 18 -64 -21 46 0 16 -58 -15 -92 61 5 26 10 -3 13 -4 -11 -12 8 50 -33 23 9 -9 6 37 34 0 20 -17 17 -21 -43 35 33 -25
        -11 0 26 -24 6 -16 -28 -9 -48 -23 70 -47 5 6 -30 56 13 -2 -34 40 -4 39 18 -41 -49 30 5 25 24 25 1 12 -32 -33 -12 -20 -10 -13 -22
        -52 32 92 16 -1 24 36 23 36 -2 15 2 -24 -18 24 -1 34 -9 -50 21 -68 22 50 31 21 0 -57 -8 14 -2 10 -16 5 -4 -46 24 51 -53 37 -11 75
        33 55 -43 -22 29 -33 26 -68 10 -13 32 72 26 -24 -14 20 28 -7 -34 51 40 38 75 -48 -10 40 11 -60 50 -52 21 -7 43 28 20 -33 -12 17 60
        -12 25 8 27 -23 -22 24 20 -29 -36 14 3 -53 3 -24 -40 -22 28 20 -29 -22 -39 -34 12 -9 -5 18 -15 -35 76 2 -15 30 35 5 -7 -22 -1 -20
        13 -9 0 28 17 23 -17 32 -39 -15 12 3 -1 24 15 -14 -19 4 -24 -18 -57 1 -33 -48 -30 32 -48 4 11 43 44 25 29 0 42 -1 -8 -62 -15 11 -4
        42 -48 4 -46 39 61 -62 -40 -21 -51 -4 -16 16 -10 15 95 90 39 -6 -21 -48 37 57 -52 -71 16 29
      cease_fire: |
        58 63 18 -22 3 -2 54 4 24 17 -38 -24 12 -12 -14 24 -48 10 -27 -16 -55 50 33 5 -29 -26 15 12 6 -24 87 -16 -6 -13 -2 -45 24 45 -6
        -12 -7 -50 11 -5 1 34 -40 -32 69 30 -5 -6 -40 40 30 -55 25 35 25 -1 -36 29 -43 -4 -7 31 28 -21 13 62 10 8 10 -12 -32 -39 20 -12 22
        -1 -27 -47 -2 66 -53 -18 44 -19 -15 -4 -10 7 28 41 -26 -6 -18 -45 -101 107 -5 0 -29 -68 -18 4 -5 31 -18 -25 1 -21 5 -2 19 55 18 16
        -29 -59 59 6 -47 22 -1 -66 2 0 20 -8 32 26 5 8 -10 31 -21 -18 -3 15 -21 -48 36 -33 48 14 -21 -1 -22 -49 -8 50 -25 21 1 0 -60 29 13
        -1 -14 -4 34 -56 -7 21 -30 -58 -26 8 -44 8 13 -15 11 -4 -46 16 48 3 0 32 7 21 15 4 2 -30 69 -10 -4 44 27 43 2 7 20 2 -57 -16 66
        -13 -32 -41 30 5 30 -2 -15 -14 5 -7 5 -30 7 -54 -32 31 -77 -11 54 -11 -59 0 35 14 -18 21 -67 -29 20 17 -18 64 43 -20 6 7 31 -22 75
        41 -11 -14 -17 1 -11 -14 -5 29 -2 5 -13 -16 36 -17 -11 -10 -55 8 57 42 13 30 14 30 -48 35 -31 5 22 33 10 22 -20 9 -37 34 36 2 -20
        -40 -56 -44 -17 5 -37 58 27 16 -24 37 55 14 -26 9 -12 -24 -12 -2 -31 6 -2 14 -14 -33 -19 -8 -14 25 17 9 4 17 9 -12 70 -8 -61 0 -4
        -11 -19 20 18 40 12 19 -16 -23 83 -20 19 51 15 -17 -8 -29 -25 -6 -16 -13 -27 18 30 2 -40 29 -5 28 64 5 -16 -24 43 23 38 -5 2 -9
        -11 31 20 -6 3 1 86 43 -12 -15 0 -36 26 26 47 4 23 24 -26 10 19 -37 24 13 25
      cover: |
        -1 24 -23 -12 47 15 18 -31 56 -19 -9 33 -25 -13 -20 -18 -16 -21 -23 -29 -94 23 -24 -4 -41 31 26 -12 -13 -30 -26 -52 -24 36 -16 0
        -39 38 15 27 -58 12 10 -15 21 1 7 3 109 -3 -11 19 -43 12 -10 36 -18 -14 39 39 -5 -26 -69 31 -15 5 3 -5 67 29 20 2 -27 -36 -42 7 0
        -26 85 -28 9 -31 5 33 -8 -6 33 14 -47 50 -32 -68 -27 11 -54 2 12 -21 -51 99 -10 18 33 46 -26 37 -28 31 -38 -34 3 37 39 40 6 -41 20
        31 32 -15 56 -16 -49 39 2 -70 -5 0 -5 -37 -26 15 -15 28 3 -21 -20 41 -6 16 -26 -27 66 40 -17 28 -52 38 -40 -1 -16 38 -11 2 -7 -20
        -41 29 24 56 -39 15 -45 6 -24 10 -42 -64 -22 40 -61 7 5 16 70 18 -40 36 22 0 -25 -26 -82 7 -8 -3 21 -32 1 -15 9 15 -63 -64 -31 -9
        4 26 -57 10 78 3 -3 37 -3 28 42 -18 -19 19 9 -28 98 -11 -2 -109 -58 7 -20 -5 -11 32 -12 0 -1 -42 33 14 -66 -5 -6 -18 -7 34 57 15
        31 32 92 -11 79 -47 1 -4 0 12 -30 16 -13 29 37 -21 -46 -39 33 -30 -65 -16 -85 46 48 -37 -16 31 20 -30 -2 58 -8 -25 84 52 -17 -4
        -38 15 27 -22 17 22 -3 21 41 37 4 24 -32 52 -3 29 21 12 -22 -23 16 33 -60 -42 40 9 -23 41 -41 -16 -14 9 -93 34 48 -21 78 15 41 -40
        -6 67 31 -26 42 0 -28 43 19 -20 -29 16 -12 1 -50 15 43 29 -26 48 56 14 -24 14 -12 14 14 7 1 32 16 26 -13 -20 13 111 55 30 -61 -30
        -2 10 28 44 43 -34 -14 -19 -31 42 -65 41 -43 36 -28 -25 4 -15 7 64 57 -29 37 -13 -29 48 35 11 -20 27 36
      cover_me: |
        -36 16 -19 0 63 0 103 -16 17 -11 -2 -46 44 -39 -35 -1 11 -43 -74 34 -126 9 -10 -9 -56 14 17 35 -8 -46 -56 -97 -33 25 -23 -11 -25
        -1 9 -3 -12 -42 13 29 22 11 25 11 70 12 18 20 -32 3 31 -3 2 49 9 -45 6 -6 -54 -32 23 10 -23 13 -5 3 30 20 -32 15 13 -1 25 -66 49
        -1 -11 -19 -31 3 -29 4 70 -15 13 22 -57 3 -12 -15 -29 23 20 1 -19 144 60 -29 41 4 2 0 -6 34 6 -26 30 -9 -44 8 31 -12 14 19 22 -9
        29 -20 -34 10 -47 -29 12 0 -11 -19 -6 15 56 21 0 -14 18 14 -10 -19 -8 -8 29 60 42 -19 -11 21 -37 10 5 -20 -24 24 -15 -27 -56 5 25
        73 -59 -36 25 21 -60 -22 -14 -60 -38 37 -19 8 63 -17 24 8 -60 -17 -17 11 2 -37 -20 -29 17 28 21 -45 21 -21 -53 -15 -37 -7 10 -39
        24 32 -40 -16 53 -19 -25 13 -25 0 -63 11 1 -20 18 -26 90 44 40 -23 -23 -1 -69 5 -6 -7 -54 0 -7 17 35 -13 4 -45 31 66 14 38 -18 29
        62 25 20 -15 9 -38 12 9 -58 -11 19 54 -28 21 31 -8 6 -4 83 -43 -48 12 -58 64 -14 42 -27 34 -5 56 77 39 -1 35 27 25 -56 67 -57 35
        -36 -1 -6 -57 77 18 50 2 -22 40 -3 66 -15 15 -25 -27 -6 -21 -5 35 -12 -19 -7 17 -14 -4 -7 -6 37 -60 -16 52 32 -6 46 9 29 -27 36 62
        -28 -9 10 0 33 16 31 -24 -21 -10 -79 -17 -2 -16 50 -13 50 -5 65 35 -12 -5 -55 16 -38 -45 21 -29 4 38 1 88 -61 53 -7 29 -27 -11 -20
        24 30 5 12 -16 22 32 26 28 -59 18 -7 -23 -26 -4 5 -34 47 62 12 -22 28 2 0 31 21 -4 -8 -57 24
      defensive: |
        -4 68 -19 14 25 2 31 -7 -18 9 17 24 34 24 -20 -40 41 47 -26 -22 -69 9 -29 -25 -48 -29 -23 12 1 -40 -10 11 -10 -25 -46 44 42 7 65 9
        -1 -51 -17 43 -4 6 -35 -63 13 -42 -45 34 -62 -14 22 18 5 43 60 -11 2 -72 -41 31 2 -26 -9 64 8 -2 15 45 -6 25 19 -33 -38 -67 4 23
        -7 -23 -26 8 -17 -16 33 -13 -2 8 -18 19 5 49 -62 -2 -13 -19 -79 140 5 28 -29 -10 -26 -73 19 -19 9 15 -8 17 -28 87 -19 -13 -42 -41
        32 -13 43 3 5 -11 -43 19 21 0 19 25 -24 20 -13 -22 -10 -57 -18 -7 12 -38 -23 -4 -25 -26 -38 -6 -12 7 -32 19 -17 -29 5 -22 17 -3 -1
        13 -19 -21 -50 22 27 20 -34 -19 -37 -11 -5 42 -43 40 75 45 40 -16 -90 -11 -24 43 -8 2 -95 -9 28 9 -28 -21 41 -23 -52 -28 -6 1 -64
        21 -2 -25 -32 22 60 -1 -20 -17 32 -10 -8 -26 18 26 -42 41 50 -1 -6 -67 -31 61 -54 5 38 -36 -42 0 -49 11 26 47 5 24 21 43 38 18 11
        48 74 -37 36 -47 39 23 1 -12 3 3 -39 39 -27 26 -19 -11 -36 -16 50 23 -27 17 -10 57 65 38 -50 48 20 18 -53 39 69 -7 56 17 2 90 9 27
        -5 11 10 -46 3 13 2 -1 -18 56 -52 54 -21 17 -46 7 27 8 12 56 -31 -53 -21 -16 -14 17 -3 7 -5 -14 -22 33 9 24 52 35 16 -5 -1 9 59 43
        -33 0 -4 -7 9 25 -4 2 -23 -35 24 -14 5 28 52 -16 35 19 -34 -30 -40 69 -52 -9 -5 -14 -9 -17 14 38 -6 43 -29 47 -46 -48 -26 -2 93 12
        8 -12 12 53 -5 9 -16 -31 26 17 -3 -33 19 9 19 53 33 40 -17 17 -37 58 1 3 53 -4 33
      engage: |
        36 81 13 -17 22 -2 103 -10 -27 -26 -44 6 15 32 48 63 -7 28 -35 -27 -10 -13 -10 -10 -90 -11 -12 -1 -11 8 14 -16 23 5 -16 -6 -30 -29
        -4 5 18 -22 -2 72 -12 -44 15 -8 61 -10 18 31 -16 23 34 -17 30 3 43 -2 -10 15 -28 26 10 -50 -14 1 37 69 37 11 32 -4 -52 -1 31 -40
        24 -4 36 -41 6 42 -2 -15 -12 -54 -18 29 -4 -15 10 25 7 -33 -35 -25 -76 154 -11 19 -28 -29 -16 27 -38 64 -64 -16 25 -46 30 34 -22
        44 42 -2 -24 -21 55 6 -28 42 -18 -62 13 0 -7 23 37 18 60 -37 -1 -21 -22 -30 12 -12 -91 -9 39 -14 37 75 -82 -1 9 48 -42 18 38 61
        -39 2 -10 27 -17 -6 8 22 -19 -7 -54 -13 -69 -59 18 44 -65 35 6 -28 28 27 17 15 -5 -53 19 -23 -41 -61 33 -68 40 9 60 -19 -1 -30 47
        -68 -43 -23 -23 49 -27 3 63 -28 -27 10 11 3 -41 -46 -3 -29 -53 8 13 -29 -42 -38 35 -15 -108 18 12 16 -17 0 -36 44 37 35 37 -1 -50
        -39 -10 72 -12 -63 17 -12 52 -33 77 15 -59 -31 13 -23 -11 -18 -10 44 77 -21 -44 -26 28 -10 29 -14 -34 19 25 54 17 -15 30 -4 -9 36
        -6 -23 92 -16 -4 -21 -37 -34 11 1 24 -17 46 -23 -20 4 -7 34 1 5 -30 -54 -31 17 -45 4 -27 83 -36 -16 -29 20 -37 23 1 -9 -8 -51 40
        59 -7 23 68 -20 -23 -12 -45 22 10 32 -20 0 -57 4 36 1 -14 5 -19 -38 8 14 43 47 76 -8 33 2 -37 -32 -53 -19 -16 3 1 44 35 35 -20 30
        38 121 1 17 -35 43 -3 -5 -4 48 -22 -14 -10 4 -51 13 -33 -43 13 -34 -19 -18 45 -29 -21 45 -36 -43 6 -7 -42 90 49 30 47 4 35
      fall_in: |
        -18 -28 4 54 66 -9 66 12 -35 20 -42 -12 -14 14 41 11 17 15 -67 -33 -81 42 -9 -14 -18 38 -2 20 21 -58 -65 30 23 10 19 30 -8 -55 11
        0 -19 -20 -12 -45 40 -2 -22 37 22 37 -52 6 -29 60 -32 106 -34 -32 -11 -17 57 -3 -24 -6 -18 -19 7 27 -14 20 19 17 -6 78 7 26 31 -56
        54 -38 4 10 -42 35 5 -64 48 -1 17 -1 -30 60 30 -12 -22 -8 11 32 14 122 26 20 -10 -4 -8 -14 -26 41 34 26 -10 -67 -27 64 5 -1 1 2
        -42 -22 63 45 4 31 36 -68 -22 0 -42 30 19 26 38 9 -13 5 -39 20 41 1 -37 -33 -12 7 14 -3 -40 -2 -5 6 44 -21 -29 31 -16 -37 -4 9 -1
        8 7 -20 -7 33 -39 -41 -11 -28 -26 -13 -26 -30 59 4 59 45 4 19 -3 -39 8 -9 1 -53 -48 12 47 39 58 23 -18 39 -79 -27 12 22 11 13 -8
        -4 -47 31 1 -43 2 -26 4 -101 52 -7 -25 15 63 -38 -29 -55 26 13 -82 15 23 11 -25 0 -55 -12 33 -33 -3 -35 28 -3 20 -24 -10 -9 51 17
        44 35 94 -4 4 8 -28 -55 58 -6 -63 31 90 -36 -9 31 11 -109 12 20 32 81 -59 32 8 15 -26 -25 1 13 10 3 -27 38 -44 1 -74 1 -3 -19 -22
        8 28 -7 -42 -16 -9 29 7 -44 10 16 19 1 -28 24 -77 -29 -37 -3 18 -14 -42 -13 -16 -10 -13 -11 -26 37 -70 -58 27 11 -16 -33 -29 23 41
        -44 5 0 -3 25 0 32 79 11 4 -31 11 -3 -1 -26 39 25 14 54 -12 -17 -3 -13 -72 2 71 -5 26 -12 -3 88 -4 75 36 45 -17 -34 -23 -29 28 -8
        -13 -22 20 35 41 62 -50 51 12 -15 -28 -14 -30 -38 41 49 64 10 -57 -6 -21 39 96 24 -2 -12 26
      flank: |
        17 55 -50 48 -50 -32 86 -13 -25 -13 55 -22 -30 25 29 23 -53 26 -42 -9 -76 -5 -35 16 -44 -2 38 -13 -10 -33 -6 40 -13 -1 -52 14 -16
        23 30 3 -18 -61 47 -4 -29 -4 -33 10 48 25 -41 -30 -44 34 14 -2 -28 -1 35 -1 15 -23 -4 25 -59 -47 33 5 29 43 7 -19 -27 -30 23 -9 19
        6 25 -3 -26 3 -41 20 16 49 -42 40 61 24 -23 17 -38 -9 -57 -23 -30 -47 -64 120 -8 -18 -26 -36 -14 -28 3 29 38 16 -55 16 1 -6 34 4
        21 -18 -31 -10 -15 9 -15 39 -41 -12 -40 0 -5 -14 38 32 -13 8 5 -23 -22 22 9 -22 -25 -67 43 -22 -23 -23 -28 -2 -33 6 1 21 9 0 -14
        -40 -20 32 38 -35 -42 -9 -17 -14 7 -4 -24 -20 -27 -18 -39 14 8 31 39 11 60 10 12 1 11 19 -28 16 13 72 10 -15 45 40 -8 -5 -19 -19
        -17 -13 20 24 -16 31 43 27 -32 18 -33 13 29 -45 -1 22 -28 17 5 -12 2 -69 34 34 -105 41 42 -20 -9 0 -19 -6 -37 43 7 32 -3 6 11 24
        -44 -11 10 16 89 22 82 8 34 -24 -24 -51 29 0 -29 43 84 -9 -71 -20 20 -14 24 24 -60 7 13 69 11 24 28 -31 -24 42 -53 21 20 18 -20 22
        -15 54 13 2 -22 -15 -8 -2 10 22 -4 1 -14 15 12 10 9 -52 -18 5 28 9 -40 -2 -16 20 -37 -57 6 -21 -15 -11 14 12 22 -42 14 -16 9 -51
        34 18 29 -60 31 0 3 2 -5 4 -10 34 -34 -4 -8 2 17 0 17 64 39 -29 -30 -19 -40 28 -29 -15 -7 -6 -12 0 -38 24 59 56 2 -25 -15 21 16 5
        -25 3 17 51 -37 12 37 -8 -48 4 35 14 5 7 -3 4 9 7 9 -4 1 -12 -58 26 -9 72 10 62 22
      flash_and_clear: |
        -27 -2 -9 32 -13 37 62 -2 44 -18 17 -40 3 0 5 -33 -22 8 -24 -48 -4 -10 -5 -20 -26 45 15 2 17 -41 43 21 1 3 -17 -2 -10 52 70 19 8
        -60 29 -29 -8 -18 14 21 52 -37 -12 -30 -14 13 10 0 45 -2 6 -8 -11 -24 -12 3 35 40 -5 17 39 22 32 -7 -25 -6 -19 10 -20 -6 -10 52 -6
        -43 -18 18 7 62 2 -5 -28 22 -31 -16 3 15 -3 -6 -1 -28 -30 103 4 19 -34 18 -5 -18 8 10 4 -38 -19 -12 -5 23 5 -22 -11 23 19 -4 43 22
        -6 -10 -14 -75 -51 0 16 20 -25 -4 47 3 -30 -3 19 4 28 -57 11 -26 39 -17 38 7 -69 -36 -6 0 -21 19 -1 20 -13 -34 14 17 -15 24 -19 -5
        -15 -36 -16 -25 -17 -52 -52 4 -49 -2 -4 14 -3 27 12 15 35 11 -56 -18 -14 -17 49 -22 4 7 51 9 -34 69 -25 -22 -7 -52 47 3 -25 19 15
        7 0 -7 -6 26 34 -30 5 -52 -12 6 -4 39 -13 -21 -10 2 -62 -7 66 -32 -27 0 28 42 -12 19 35 33 24 6 -10 15 -12 17 -8 -9 43 2 104 11
        -35 58 15 -62 -5 -2 -3 -1 43 6 -27 -9 -2 -4 -18 -16 -9 14 32 7 -40 -15 32 16 -40 92 -16 38 -41 26 -37 45 0 26 -33 -15 -30 3 32 -5
        16 -21 -7 15 -10 26 -5 -18 -29 34 8 3 48 6 8 14 20 -11 -49 -21 -34 -16 -15 -39 -33 27 15 1 53 -16 15 -37 -13 27 57 -24 -2 0 -27
        -17 -20 8 26 -7 -22 30 -13 -32 -1 -22 19 41 22 18 -56 -21 -21 -2 -7 26 35 15 -6 38 -19 64 26 20 18 2 3 17 -38 21 28 1 10 24 -48
        -31 -5 14 -41 -21 4 -31 -21 10 -25 17 4 47 29 -16 27 -15 -63 35 45 11 20 7 28
      formation: |
        -10 0 -49 49 -37 4 42 23 5 -9 16 6 18 -22 8 3 -58 27 -50 39 -30 62 -43 37 -15 57 9 55 -13 -62 -2 4 -34 33 -15 -9 -24 71 4 30 8 -17
        -20 -22 -10 -9 -27 -8 41 22 -15 -20 -42 -3 7 1 7 6 30 11 38 -18 -2 2 28 7 -12 49 -16 -9 20 23 -41 -3 -32 -26 47 3 64 53 -33 40 -56
        12 -1 17 8 10 -43 -14 -13 7 63 35 6 13 49 -2 -14 90 9 43 -28 32 28 16 24 -27 59 -29 10 -34 -16 -30 17 0 -37 28 42 -40 -22 -22 -16
        7 -27 -61 5 0 -18 -10 35 77 6 7 -26 -15 -42 28 -25 -56 -8 -8 -4 -34 -12 -23 -79 -43 -30 -19 -5 0 -38 15 -2 -58 21 13 37 6 -23 -8
        -11 -22 -15 -5 -20 2 15 46 -53 -44 29 17 16 32 7 -25 -16 -1 26 -21 1 -11 11 2 -10 -24 39 51 13 59 -58 2 -28 -64 79 -14 -23 29 -8
        -48 -6 -34 -9 -23 2 2 -43 41 -49 -11 67 -24 -3 -88 14 13 -61 11 34 -56 7 0 18 29 28 -22 41 -8 34 -19 20 37 -84 7 44 8 88 43 81 -9
        -15 9 -15 -72 18 -2 -35 4 42 33 -47 -1 8 -10 -13 32 -54 22 4 1 6 -35 -39 34 -28 86 4 22 -5 41 2 18 -61 43 -29 25 5 -6 5 32 -15 -20
        26 17 -8 19 6 57 -40 -36 -25 15 -9 5 -72 11 45 26 5 -17 -32 13 -38 -26 5 35 -16 -7 46 13 -12 -4 -23 -16 44 -23 -9 0 -28 0 34 0 3
        25 12 -41 -3 -4 -12 3 4 42 36 -19 -41 -1 -54 2 -22 33 6 51 -16 14 -1 26 25 4 29 25 15 -39 -2 1 54 45 18 11 3 13 16 -5 -11 31 -14
        -56 -35 -57 13 -13 40 29 -3 51 3 21 -50 26 28 -7 31 -28 35
      go_around_back: |
        25 38 -16 7 -31 -26 35 -31 12 -47 52 -10 7 -16 1 -14 -23 12 -42 1 -42 -38 1 36 -13 44 34 80 15 -27 -1 46 -21 19 -50 2 31 65 31 -31
        29 -18 29 -28 -15 6 -25 -9 65 52 15 -47 -40 22 14 24 2 8 14 5 54 -47 -23 12 -27 -45 -15 -4 -17 -31 24 44 -10 -49 -5 -6 15 -34 2 -9
        11 8 -23 48 -22 27 49 15 6 0 -3 -21 -10 2 -9 -12 -62 -30 2 124 -4 14 42 -11 -28 15 -2 69 6 -41 -46 23 45 33 21 -17 47 -18 -13 -43
        22 23 5 17 -9 -64 34 0 -21 14 -2 -4 25 -9 19 -17 5 33 31 -72 10 -34 52 -21 25 15 -55 -1 0 -2 -5 16 34 7 0 -44 -6 21 16 30 -19 14
        -6 20 21 -12 -13 27 -21 -24 -55 36 42 28 68 4 -18 22 -12 3 -21 6 -30 -28 17 36 -6 10 64 22 -20 7 -67 3 -14 -10 35 31 -26 9 5 57 -7
        -7 -30 -30 46 -15 7 -22 -32 29 50 24 33 -47 26 32 -93 31 10 -15 -31 0 -34 -10 6 -7 -3 -14 -44 11 -19 43 -39 -35 49 27 113 -4 26
        -20 -12 29 -14 5 14 -12 -24 13 21 -14 -16 -3 -25 -44 13 -17 -46 34 5 4 -16 -45 20 -36 -2 37 -80 -3 36 16 -30 37 -20 -11 32 -19 -9
        -12 20 -21 2 32 0 13 16 -20 18 25 -45 -52 14 21 -6 17 -37 -9 -21 57 -47 -32 3 -27 3 -29 34 0 20 -37 0 28 -50 -87 -7 40 51 3 8 0 -3
        6 52 -11 4 -3 4 -35 -12 -29 42 -17 31 74 -11 -20 -37 -25 -65 -1 -44 8 56 50 -42 16 0 46 30 -6 9 28 -59 -4 -32 24 37 14 -7 47 -32
        -56 17 0 -41 -13 -7 -54 -9 -29 -16 -36 14 -18 38 -1 -12 -22 -21 34 -41 13 51 17 25
      go_loud: |
        -35 28 29 26 24 -9 99 -52 7 -15 35 -42 -11 -32 -17 24 49 23 -72 -10 -12 -25 22 55 4 6 18 -8 -1 9 43 31 -11 -26 -54 -52 51 -23 -5
        11 39 -50 3 22 -23 46 1 -17 36 12 20 3 -9 -21 51 18 21 2 29 -16 13 32 -46 3 40 4 -23 -29 -1 80 14 9 -23 -32 -14 16 -23 -34 45 28
        19 -71 -37 -12 -41 -43 49 -17 -36 -4 -48 -16 -16 30 -11 -15 18 39 -51 151 -10 1 20 -20 -8 6 -11 0 17 -8 9 1 -7 41 58 14 34 11 2
        -43 21 15 -10 28 -29 -26 -83 0 42 43 -3 66 17 -1 20 -18 -29 58 -17 -15 -18 -58 68 -66 17 92 -32 -27 -22 25 11 11 43 17 27 -35 -35
        28 -26 32 3 20 -23 -15 -6 -51 32 -59 -1 -15 -10 -17 26 61 -16 17 -37 -9 -68 25 -19 -6 -27 5 18 -24 -4 39 15 68 -4 -32 -22 20 18 -2
        12 0 0 -26 -7 31 11 32 28 -35 21 -54 42 -25 -21 -27 -6 -2 16 12 -15 19 -76 -34 -14 19 -46 0 49 54 -26 4 -32 -25 -29 12 1 1 -3 11
        -14 -12 101 -46 59 1 7 21 -78 -56 -26 -6 -9 25 -7 24 -37 -11 -11 11 -6 39 -1 34 47 46 23 3 25 13 -52 41 -11 12 44 22 34 21 -16 19
        14 16 -53 -24 0 -47 -24 -67 4 35 -25 -62 -2 -50 -21 -32 68 15 29 -52 -48 -28 -8 -1 -43 -19 13 -15 -34 -46 3 -7 5 21 46 32 30 17
        -30 22 38 6 -39 0 -17 5 5 -6 35 39 8 11 3 34 15 -47 28 67 50 -1 -14 46 -66 -10 -82 18 8 18 -12 -7 18 67 -10 66 -20 5 -36 28 -18 33
        -13 2 69 -7 -53 19 -1 40 -51 -28 47 -32 -78 -12 2 -15 9 19 31 10 -70 54 -18 20 6 -61 -11 34 27
      go_quiet: |
        -16 20 -10 34 0 -26 61 10 29 -5 11 -29 70 14 -42 41 51 48 -61 23 -12 22 19 5 14 -6 34 18 -57 -47 -7 11 -49 12 55 14 95 47 -18 39
        -39 -60 -20 7 -22 -5 -25 -5 -36 3 -52 -23 38 34 38 3 6 -1 25 -2 19 -43 9 3 26 20 -62 -51 38 6 -40 8 26 23 -5 -30 26 -11 24 3 -30
        -24 -19 16 -18 13 12 0 -47 -13 -40 -38 8 20 -62 -22 -12 -4 -106 155 13 15 26 -65 16 -21 40 -20 -28 7 -28 51 -63 5 6 8 -39 58 -26 9
        42 12 24 13 36 -47 -70 0 31 15 -3 5 -27 11 -12 -21 -3 51 -6 -20 18 15 72 -7 -28 14 67 -39 -41 54 45 -13 16 11 10 -87 7 27 -32 24 0
        -37 5 44 -14 35 21 -15 7 4 -65 -2 38 39 79 -56 -55 23 -1 19 -41 35 -7 31 34 -26 -31 4 40 41 -3 -41 3 -56 20 -33 15 -1 -13 -32 36 7
        31 -29 13 8 29 -85 -8 -18 4 25 76 26 17 3 -19 -17 -36 -20 60 -21 -42 0 1 65 -31 7 24 -25 29 40 -54 30 -20 -34 46 -3 35 18 66 -7
        -47 -1 -53 -69 -98 -21 -13 32 18 45 -70 -6 -18 -44 -101 -12 5 46 11 37 -37 -17 -1 19 -5 -10 -79 -7 -9 23 -19 10 0 4 43 12 -58 31
        -97 -7 18 24 1 11 -10 -38 -9 3 -6 42 30 25 48 28 3 -2 10 -7 -25 -55 -41 -35 18 6 -16 -1 95 16 28 -33 16 0 -62 34 59 -4 5 0 -22 9
        41 -14 58 -36 15 -26 -41 -19 4 -27 41 48 116 46 3 35 5 -44 -10 61 -28 41 -9 -12 23 39 -37 49 40 77 -25 -43 -25 10 -2 -24 12 -12
        -22 2 22 49 -71 -12 41 -39 -54 -27 -18 10 67 31 61 48 48 -18 -51 23 26 -44 -18 -5 36
      hold_fire: |
        34 35 21 36 7 29 69 -37 6 1 -29 -23 30 -4 -29 17 -26 -34 -96 2 -53 18 6 -19 -23 -9 31 27 -13 -50 -33 -41 -23 31 -25 -1 -5 47 16 -7
        11 -37 38 14 -25 -11 -14 -16 -3 7 -18 34 -25 37 11 11 45 10 0 -17 -8 -19 -80 4 -1 13 11 -23 13 70 31 58 -4 14 -5 -29 -15 15 67 21
        -47 -55 0 -4 -16 24 22 -40 -12 -33 -14 20 21 7 -74 1 -7 16 -91 126 6 45 -32 28 25 25 -41 -37 -20 22 4 22 -26 35 2 18 -51 47 5 -55
        -23 -13 2 36 -24 -59 10 0 57 -71 -19 46 -47 4 36 -59 -18 -36 24 35 7 -43 57 21 22 16 16 29 -45 14 -37 35 -57 50 -13 -15 -8 22 -5
        25 22 34 -30 -12 -14 14 -3 -35 20 55 -11 -23 10 -20 -12 12 -82 -11 33 19 25 44 -25 4 -17 -42 -50 -20 68 16 -27 -32 -10 -8 27 0 45
        -12 -47 -18 51 -43 -4 -1 -7 0 12 0 -25 -55 -30 53 11 -3 17 -18 -32 82 -53 -22 76 12 3 0 31 31 -52 56 1 -23 46 34 2 24 54 -9 41 -24
        60 16 97 60 -10 -40 32 -4 -8 44 -32 27 13 3 -54 -18 15 39 -7 -17 15 34 -15 -9 -2 40 67 26 -6 42 -1 4 28 -5 3 63 -83 -5 -24 -9 24
        12 38 16 10 66 -2 4 -21 -2 -5 7 -44 20 40 -1 38 18 15 -38 -55 5 -52 -17 -28 -5 38 -10 -43 18 22 43 57 5 -22 31 3 -7 49 -17 -31 0
        15 38 59 6 18 42 23 -33 -4 9 56 16 23 23 35 -37 -22 -40 -70 -33 -17 -30 -6 16 -22 -1 36 73 29 41 29 -5 -3 -3 -42 -34 64 -22 -3 -69
        -54 -6 6 12 -52 9 45 -6 -29 -3 -40 27 61 29 -14 28 7 21 6 -16 -19 -60 18 7 24
      hold_position: |
        26 29 -25 -69 9 1 14 -7 65 67 28 7 23 -35 -32 -10 1 15 -13 -47 -37 20 0 33 -5 23 5 56 -12 -72 12 -35 -13 -31 50 104 1 -33 -16 11
        -6 -18 -1 11 54 24 34 7 20 -16 -34 1 -9 22 10 53 43 -7 16 26 56 3 -49 -12 -23 -85 -24 -7 -41 25 6 -23 19 28 -3 -18 10 -6 61 -31
        -19 -46 -54 -2 -16 -34 79 18 -19 84 -36 -13 -2 -20 -51 -33 -40 44 -105 140 35 28 18 53 58 -56 -2 29 -25 7 -66 23 -96 51 1 43 44 43
        36 -31 17 49 -51 18 -26 -80 2 0 -4 -57 -45 6 17 45 -52 -3 25 31 13 -70 4 -56 17 16 69 3 35 -11 15 -50 -25 85 27 -22 -13 -5 -38 22
        -29 -29 12 3 -3 -63 -27 -40 4 -18 -43 -21 -8 26 14 -1 71 -73 -79 65 -10 22 -70 5 -62 -26 -18 57 26 8 -18 38 -43 -16 -51 -4 -59 27
        50 15 -21 -34 109 -20 -50 -3 -7 -7 19 -63 1 -12 -22 47 77 -38 -6 -1 -17 -3 -79 -10 42 2 -4 0 7 -31 27 -11 14 22 31 -23 -6 39 -13
        46 20 48 56 22 60 61 -20 42 -79 -12 -23 42 -83 22 15 63 -58 -18 19 -54 -74 -43 33 -15 34 17 -56 -16 54 -42 31 25 60 -9 46 -24 14
        60 -33 -34 -8 -94 -45 -1 -38 0 -18 -45 -33 70 -34 30 36 25 -51 30 6 36 26 -17 -26 2 33 29 7 -19 19 -70 -2 4 18 -21 79 81 8 -5 36
        -2 50 1 -13 -14 -7 0 12 55 14 -1 8 37 58 -23 -27 27 9 -2 42 30 30 -8 -7 -3 -29 -49 -62 18 -6 22 43 18 41 38 0 50 8 23 -60 7 30 -34
        4 40 23 13 -5 -23 37 41 -8 32 -11 8 -29 -22 45 10 11 66 75 -11 -23 -26 0 32 14 56 17 8 34
      move_to: |
        -25 13 -31 9 45 -22 16 10 26 -16 -27 -9 -62 -39 6 11 29 59 -31 -26 -34 23 31 -10 -45 6 -46 38 -7 -8 -22 16 -5 -3 1 0 44 -14 80 -34
        68 -3 8 15 16 25 0 -9 103 48 -20 -12 -67 31 15 31 19 6 -13 2 36 46 -68 49 13 -55 20 33 7 8 -22 -32 47 -40 66 -12 25 -63 -7 5 45
        -18 -10 -30 -37 3 -72 28 22 10 -9 -50 -18 3 2 22 -53 2 9 108 -25 20 18 6 -6 -59 -10 79 33 -60 17 -14 8 10 22 -46 -32 0 26 -25 68
        64 -42 65 -63 -38 51 0 -12 18 64 10 37 -1 -65 10 -21 23 -9 -25 -69 -52 -49 -75 17 33 -32 -6 1 -67 -47 42 -47 0 5 -13 40 45 -11 10
        -43 -38 28 -1 46 24 -56 -40 -13 6 25 12 47 50 81 15 21 41 -28 -18 -12 -8 -15 -15 19 18 17 25 35 54 -56 44 37 -46 11 -7 -5 -27 32
        28 19 70 -22 14 -24 -31 -58 -54 21 12 12 -6 66 -31 -12 -104 -28 -26 -46 35 5 -15 -14 0 34 -11 24 17 54 -15 17 -54 -29 86 -22 32 51
        -4 39 -18 34 0 -53 31 -5 48 -14 30 -5 33 93 42 -7 -3 5 -71 -35 -49 -38 37 0 11 -28 -11 41 -30 -26 -2 19 -18 -24 17 1 23 -6 -41 -27
        -63 -37 25 6 -26 46 -17 -16 26 -39 53 23 8 -49 13 -19 52 -29 22 -21 -55 30 -22 25 -6 -28 -25 -60 -7 -23 77 21 -37 -12 31 12 -49 41
        10 -5 6 10 0 -17 -17 14 29 49 62 -13 -42 40 30 -67 -15 11 43 -30 28 -8 -65 -24 16 -19 7 23 6 -4 -49 -32 26 48 14 -9 18 -54 37 25
        -31 -27 61 25 -18 -77 -25 19 2 -25 48 33 -46 6 -79 5 -25 13 -2 49 -21 -58 -45 -78 23 39 38 -53 -24 51
      non_lethal: |
        3 39 -18 -13 20 14 58 31 4 15 24 3 15 6 -57 1 -18 24 -37 -4 -63 17 -2 19 -36 20 -38 19 10 -40 11 -18 -24 -4 -31 2 56 28 -6 0 -3
        -61 8 -15 -13 -3 18 -25 69 -27 14 -2 4 40 8 -4 -4 -5 0 -37 10 3 -4 31 25 -13 14 21 15 83 9 46 -20 -1 -52 -11 25 -24 39 14 -24 -46
        -31 38 -21 46 -10 -52 -14 8 -40 21 24 35 -78 -14 16 44 -102 117 -20 15 -39 12 21 -20 -12 -46 9 -4 33 27 0 19 21 22 -30 31 4 -59 50
        15 -27 3 -54 -58 -17 0 55 -51 34 -36 -10 22 -8 -4 37 4 -26 -32 12 -24 2 8 -20 -19 -10 -19 -8 36 -15 6 0 30 -1 -2 -26 23 -13 27 -9
        37 -17 -29 8 10 -17 12 7 -28 -4 3 46 6 39 21 -5 3 32 7 -55 -43 -18 -8 -4 -30 24 47 24 -15 -4 19 -1 -31 6 -46 4 -41 -46 2 1 6 -25
        -5 65 13 -56 -48 15 -6 0 39 84 -5 19 -48 -15 10 -36 13 -12 16 -33 0 60 -8 -38 58 20 7 18 73 41 -22 -21 -17 55 37 46 -38 52 3 -53 4
        -14 28 1 4 -20 7 -37 28 -77 -18 40 -55 -25 10 -22 29 30 70 0 18 -4 -5 -10 47 -8 49 -1 7 -50 9 -82 35 -52 23 66 19 -8 -21 5 1 -32
        11 -27 31 3 16 -12 39 18 34 43 34 27 -23 -36 -39 -28 28 9 -59 -13 -65 -40 -10 2 39 55 35 1 -4 -16 -4 53 5 -2 0 32 19 -37 -4 -17 41
        -2 -50 15 27 55 18 28 10 19 5 5 -51 -71 -11 -50 3 49 9 26 -55 13 44 29 87 -25 24 3 -2 44 12 2 15 17 -38 -31 -30 -11 -24 -45 -18 44
        -19 -10 -7 -6 15 56 51 -3 32 62 -31 -3 61 22 -44 51 -12 43
      none: |
        -50 18 5 -14 20 1 25 9 31 -23 -23 -33 34 -31 -4 -36 -6 -37 -74 -40 -67 14 -5 29 -31 6 -2 2 37 -20 -5 13 -20 -3 -15 22 4 -44 16 80
        -13 -21 -4 11 18 43 14 -22 76 13 -42 41 -45 -54 -53 19 19 38 26 -54 10 2 12 -3 73 -2 13 -36 -96 32 -15 49 39 -47 23 -32 35 -30 67
        34 -21 -52 -10 -31 8 26 54 20 -14 -19 29 5 14 93 -35 -131 -57 -2 -31 131 58 29 59 -33 -25 -3 -13 52 -41 -11 -35 -11 29 30 -62 -24
        -16 8 23 16 -42 18 35 6 16 37 4 0 67 12 -44 58 62 -22 26 -12 -37 19 -21 -21 -91 -23 17 -31 -55 26 -35 -13 62 32 77 39 -10 71 16
        -26 25 -2 -28 -20 -20 57 -2 -49 -36 -81 -35 -71 -57 -28 -56 -41 10 46 -16 -49 9 17 -1 -42 -29 20 -51 24 58 30 -8 65 44 -7 -9 47
        -38 -40 1 -19 22 3 -12 35 7 -21 -17 -59 -31 -17 21 30 15 -29 -24 -9 0 74 -13 -48 -15 11 -65 -24 -1 50 -44 0 -38 26 6 35 -18 -40
        -12 48 -25 40 4 20 -72 48 27 -9 56 18 -28 -4 6 50 7 -21 -44 -38 28 -1 -78 -64 5 -44 -51 56 35 45 -15 -20 -24 -43 -7 45 25 100 -34
        -6 42 46 14 2 -7 -44 -47 11 25 -27 -43 4 55 0 -19 69 -16 -47 14 -2 -3 -3 -14 -29 -37 4 -102 28 -14 -27 5 28 33 34 16 -23 -4 12 8 7
        33 5 -21 43 13 -22 -31 3 2 0 10 -6 44 -31 16 61 3 15 -8 7 14 69 16 5 38 5 44 -12 -62 35 -20 -4 -31 26 7 -18 8 61 14 1 8 44 -27 -12
        -9 -13 30 -59 -14 -56 -14 -26 -46 19 26 5 31 26 -1 20 -56 -3 -23 25 18 38 46 -27 5 -25 9 -56 -24 -31 140
      open_and_hold: |
        -18 1 13 17 -24 -55 27 -20 47 -7 -7 -7 -48 -23 38 40 -24 33 -28 -19 -8 -29 27 1 -68 21 7 11 26 -53 24 64 -11 -30 14 -6 -17 4 39 0
        29 6 3 -2 -18 21 16 7 67 -5 9 -1 -12 9 37 10 14 -15 -4 2 41 17 -25 13 13 -23 -13 -18 -6 -13 -24 19 17 -17 4 -38 -21 -57 37 15 22
        -15 -27 19 -32 7 16 15 30 37 -11 18 -50 -16 -28 -8 -23 -24 -38 131 11 30 3 7 5 2 3 41 -17 -34 -22 -9 33 44 -3 -5 0 -8 36 -6 43 -28
        -30 2 -38 -35 -32 0 4 -15 -3 -19 -2 14 -9 -4 -66 53 14 -32 -25 -54 78 -3 0 61 -32 -14 -10 11 -6 4 -12 -38 3 -20 32 42 -2 11 -28 3
        -8 -24 -23 -23 -62 -13 -57 -6 0 25 -2 38 14 6 -34 2 28 0 -66 -21 -42 -5 27 12 14 25 32 17 -57 10 4 -21 13 -34 21 20 -50 2 11 20
        -23 1 19 17 22 -51 14 -15 12 46 -9 -6 -10 3 8 54 -61 8 65 -15 -36 0 31 -37 -12 28 -1 19 -4 13 -6 21 13 2 36 27 77 11 61 19 -42 45
        -8 -28 -25 15 -7 27 37 16 5 4 -19 -16 -8 -1 -20 53 9 0 -19 15 17 -10 -22 39 -34 8 -19 49 -34 14 -2 -15 7 -13 0 47 -29 -33 12 -2 14
        -6 -16 67 4 -24 1 -21 -15 -9 14 1 -24 -53 18 25 24 -34 -25 5 -9 -28 35 11 28 37 37 37 -12 -12 -1 28 0 -57 20 0 -20 -26 68 -43 44
        -2 -12 23 -12 14 18 28 4 32 -15 14 -33 -14 -41 12 -7 5 63 -3 -52 -20 -26 24 16 5 26 17 -3 -1 -85 25 -28 -8 -11 35 -12 -5 5 -1 -77
        20 36 -26 -37 17 -23 10 -13 46 34 11 18 3 -75 36 35 13 13 16 26
      overwatch: |
        -14 0 8 21 -36 -2 47 2 20 37 6 6 2 -2 22 7 39 21 -28 -19 -27 3 31 3 -65 -17 -4 54 -1 -27 4 -8 53 -12 -16 28 5 3 31 10 8 -14 6 35
        -9 27 -34 -9 49 -28 -59 -21 9 -45 45 45 -25 -35 60 -57 12 15 -37 -33 1 -11 -7 2 -14 23 7 39 43 -51 -44 14 -18 -41 2 -21 12 -27 13
        -6 -2 15 14 25 11 -17 -22 -12 -29 18 -33 36 -2 -58 -44 138 39 -19 -26 -39 -1 9 19 50 45 -2 1 -11 -2 23 -8 -5 37 -1 19 -12 71 -27
        -14 28 -7 -20 -9 0 23 16 61 28 25 17 12 -24 -35 9 -11 -16 -43 -2 13 -4 21 29 -16 -12 -49 -58 -58 2 15 23 -3 -45 -36 1 19 12 -28 45
        -39 -16 -7 11 -20 -17 3 26 -25 6 38 5 14 -1 -61 -2 1 -1 -42 -64 -87 38 -17 -14 29 4 39 17 -11 -14 -41 -32 -10 -11 19 59 -15 -22 35
        40 -33 12 26 12 44 -42 -4 -1 6 3 -9 -32 -3 -41 0 -17 -60 -14 31 -87 -35 0 7 -14 24 -68 5 -3 -6 -23 -3 43 -36 18 82 -13 4 -8 42 14
        -9 -5 -30 -1 33 5 -12 79 59 26 5 -18 -2 -41 28 41 -19 70 27 -40 -22 47 37 -2 11 55 6 -5 24 57 21 -6 -92 -20 -26 0 -47 -12 39 16 40
        -8 -4 -3 -27 19 6 33 -13 8 -44 -4 -17 -17 -76 -52 9 -21 -5 27 18 -15 -12 -35 -11 63 54 21 36 27 27 -31 -35 17 -8 -29 22 0 -53 50
        22 24 2 22 -2 -13 16 -22 -42 -25 26 21 34 1 -51 22 -28 61 -41 21 46 -10 0 -7 -39 30 -16 49 37 37 -14 -21 37 -22 -15 34 13 -41 -27
        -6 19 32 -14 25 25 -32 13 -5 -11 -5 45 31 21 35 7 5 -48 28 43 4 10 49 33
      retreat: |
        5 40 -21 9 32 3 56 13 -3 -5 35 -57 -32 -43 5 5 2 -12 -74 28 -9 52 12 40 14 66 -9 56 2 -84 69 -12 -10 -52 43 -7 -12 10 33 3 -23 2
        -45 -29 22 37 -46 -16 67 -32 59 -24 -18 43 45 11 61 9 21 45 18 28 -46 25 -5 -31 -8 38 36 -9 -28 2 13 14 33 11 1 8 75 -52 51 -42
        -20 24 -30 14 -2 32 31 -23 -1 44 36 7 39 14 -7 -18 -36 181 -13 1 18 -42 -21 -74 18 -13 -27 -40 2 -11 -4 14 -20 -11 -37 24 2 -24 36
        57 -9 75 -1 -75 18 0 -2 6 46 10 36 10 -11 2 -20 67 7 19 -6 -36 58 44 17 45 1 -14 37 26 -38 24 -15 -19 -16 16 -36 28 -29 59 22 -44
        -40 -3 17 -16 -13 -23 -39 29 -22 41 29 -7 9 -1 -2 -40 -2 25 -10 -48 -33 -21 6 20 -13 41 42 38 -19 -26 -51 -27 -66 0 -56 -24 -87 25
        23 35 -20 -41 -6 -15 2 -22 -26 -2 -12 -3 94 -37 26 -90 -13 23 -40 -7 23 -22 -36 0 -43 31 -28 15 4 -23 29 34 -33 71 -16 12 72 0 23
        53 56 -26 -70 3 27 -2 24 -15 -18 36 53 46 -59 -28 -2 -50 -7 18 -6 56 -12 7 -18 34 22 41 -11 5 -2 -29 14 24 0 5 -8 3 2 -1 8 -30 5 7
        3 0 -3 27 -22 13 17 31 -73 -5 -42 4 -19 -14 -56 3 23 -19 -6 -50 -53 -23 -12 -47 14 33 21 -14 -44 16 11 -22 25 -26 58 14 -14 0 -33
        13 3 11 45 -11 -19 -4 29 1 20 25 42 72 -5 26 -42 -1 -27 51 -56 19 0 -6 29 -15 21 55 17 -13 -26 32 -25 14 -53 24 3 46 -4 38 2 -41
        -51 1 -39 -22 37 56 10 -57 -60 -42 -18 60 45 -10 -34 -3 -114 14 8 -38 10 23 28
      signal: |
        -21 46 -27 4 -46 4 59 -41 22 34 19 -64 -25 30 44 -23 1 -48 -42 3 -31 26 5 7 13 15 23 28 8 -37 -25 0 20 -35 -16 1 0 -63 45 26 11
        -45 15 -9 8 62 -7 9 -33 -20 6 -16 -38 -37 98 25 12 37 54 -21 -9 -5 -15 24 12 57 20 -51 56 -19 10 -24 64 -20 37 37 48 -27 -2 4 -7
        -81 -82 44 -3 24 7 4 23 2 -2 6 42 26 -54 4 -47 -32 -20 128 12 57 10 -67 3 -22 -3 -6 24 -68 -12 -5 -27 18 10 34 -28 -11 31 -61 -9
        -1 -35 -8 -90 -69 -20 0 26 -3 -28 -5 48 -6 -31 -41 -18 46 4 -53 -2 55 32 17 36 -8 -19 31 -12 33 -28 17 20 -55 -55 -10 32 -14 21 48
        -33 -35 -14 -39 -28 -23 38 23 1 -13 -75 -35 13 21 78 20 41 22 -18 -34 28 62 -29 8 -25 36 37 9 21 34 39 -7 -4 -3 11 -34 37 -11 15
        29 56 43 17 -4 -23 3 -37 99 -5 1 -15 14 40 47 -20 -42 -13 57 -32 0 39 4 -15 0 45 49 -75 25 -22 -58 9 19 -9 75 -51 -33 10 -10 62 1
        54 -30 -2 23 -20 9 -44 24 -28 44 41 26 -72 25 -9 -33 0 7 41 21 50 -13 -34 19 12 30 9 77 9 13 28 27 -72 63 -37 8 -40 -49 7 41 -46
        -8 -43 33 59 35 -33 7 56 20 -5 -57 -6 -6 -18 13 -81 -61 9 -81 -5 -12 5 -39 -25 -3 81 -21 -30 37 32 38 -36 -21 -3 38 27 -11 -51 0
        -19 46 31 -8 10 49 -23 -30 8 -49 67 10 -14 57 41 -14 -36 -57 -2 19 -13 -11 7 13 -7 38 27 74 -23 60 29 42 -23 -14 -5 -77 11 3 37
        -38 -14 38 -38 52 -77 4 -12 14 -45 -38 0 -22 -10 28 43 -70 -54 3 -48 15 56 -18 49 -53 31
      smoke: |
        -59 28 8 -29 38 3 67 -26 62 -18 7 -28 2 -6 -17 -2 -13 62 -55 7 24 5 -27 17 -52 21 21 10 8 -16 23 24 -35 9 20 -60 42 30 0 -21 -8
        -25 -13 -23 -25 6 16 13 31 -21 -13 -18 -37 -13 -3 -32 15 20 15 11 -1 -25 6 12 41 -35 1 -31 22 14 18 8 -2 0 -39 -19 4 -36 42 -4 13
        24 -40 51 -39 -19 0 6 10 -25 -51 -25 -42 15 -17 -34 17 -45 -7 114 -5 36 31 -26 5 -16 24 15 -4 -30 21 -5 -44 10 34 -21 35 -22 6 -49
        -25 24 -12 39 35 -59 -27 0 7 47 -20 49 95 45 11 -22 -18 25 17 -61 -45 -31 49 -32 -8 1 -33 -19 -31 -30 3 55 -17 29 -33 -32 41 31 12
        50 -8 0 -39 -23 5 -1 -14 5 -31 7 -46 -8 22 10 41 34 -3 0 -23 1 8 -27 -9 28 12 1 19 -33 20 31 -21 28 -20 -38 -22 5 -1 25 -62 -5 39
        0 5 -11 13 46 45 -44 -11 -37 11 -14 -1 -4 17 13 -46 25 -99 -12 63 -23 -11 0 -6 51 3 30 23 -2 34 -9 -21 26 -17 -13 55 36 19 -3 93
        12 -23 33 -30 -47 -25 8 -15 35 30 -13 42 20 32 18 -9 2 18 34 20 26 -66 -14 15 -30 28 36 -16 4 -18 5 -38 5 8 31 -32 25 -17 -18 -13
        31 8 27 11 7 -90 -10 36 -12 -56 24 20 39 11 -33 2 -48 16 18 -20 -46 2 21 1 -55 -3 34 35 -6 3 29 24 -39 12 -11 -24 7 -24 0 -53 -8
        17 -20 -2 45 32 -4 3 -51 12 -10 15 71 49 28 -50 -5 -3 36 -70 6 46 15 -30 4 21 21 5 88 -3 12 -42 5 13 -7 -39 11 12 27 -9 -17 -5 46
        -11 -11 -24 -9 -61 60 26 -29 42 30 23 -7 52 -4 -35 20 15 -2 3 7 25
      smoke_and_enter: |
        12 18 -23 -11 -5 -24 75 -22 22 -11 -1 5 6 -15 14 -24 20 3 -42 -29 -9 17 -16 6 -11 9 0 9 -22 -17 1 14 -39 30 21 -33 9 -1 23 -23 22
        -41 -7 -3 -10 40 -4 -10 45 9 -4 0 -49 30 -25 5 11 5 2 2 35 -29 11 -12 -19 -25 -16 18 18 -3 -3 -4 -43 -15 8 -11 -25 -32 23 1 34 3
        -23 38 12 30 -3 7 -10 5 -24 -23 19 4 -25 -49 9 -16 -11 87 9 31 -15 -28 16 -9 10 1 9 -12 -19 -6 32 -8 20 47 -11 28 8 -3 -19 -15 -15
        27 -7 -65 -26 0 -9 28 3 25 33 26 -13 9 -24 50 19 -18 -18 5 34 -7 -39 37 -73 -33 7 -24 -3 23 -8 31 -47 -20 -2 24 -3 11 -15 -26 -17
        -2 26 -8 -9 -20 -63 -28 -24 0 8 1 5 13 15 9 -14 -11 8 -23 -51 -17 38 -17 -15 9 29 41 -25 39 -11 -10 0 -4 50 -14 -21 8 -9 -14 -25
        -17 -16 22 3 -34 26 -58 -33 4 -1 -7 14 -28 -8 14 -41 23 44 31 -8 0 27 -6 46 2 52 -2 35 12 24 47 -46 2 48 3 53 -2 61 -17 -32 33 -53
        -47 12 22 -20 22 54 29 -18 11 -2 4 -24 -2 3 7 32 16 -38 -63 28 6 -32 47 -18 23 -37 -4 -24 33 15 4 0 0 0 25 -19 12 -7 13 15 26 -8
        13 5 -14 -29 11 37 20 -13 7 22 7 -4 -31 36 -22 -21 -11 -23 -16 -19 -22 33 -27 -3 33 -15 -32 -9 15 5 -36 -17 0 -35 -5 48 17 10 -8 5
        17 29 -5 8 3 50 29 11 15 -43 -23 -11 0 -12 -7 37 2 -20 6 -31 44 22 63 -6 29 -24 16 -20 -6 23 -12 6 -53 -23 -9 11 -14 -50 -15 37
        -19 -27 -5 21 -17 13 -8 6 -8 28 -3 -20 41 24 13 11 -7 23
      spread_out: |
        -11 6 20 -45 25 -24 9 21 26 -31 28 -7 10 -23 23 18 -38 -7 -106 22 -46 -3 -46 28 -36 55 6 2 4 -46 42 10 -14 -9 53 -17 16 46 -9 9 0
        -48 19 13 0 48 -28 -10 61 -6 15 -34 -35 -10 57 23 -6 4 5 -27 44 69 -7 8 44 -72 -25 49 -25 10 15 17 -65 22 10 4 -27 -53 59 46 -23 8
        -39 25 -11 -32 32 27 -37 -35 -63 45 2 18 -49 6 -31 -15 -46 165 44 64 6 21 -13 -27 -11 9 17 15 -42 20 -16 63 12 12 18 33 -17 -2 -8
        -13 -39 40 -15 -11 26 0 -33 -74 -8 106 8 0 -55 7 -29 25 -20 16 12 19 60 -14 16 0 52 7 -5 -25 -48 21 -3 -39 -30 -64 -54 7 -6 44 -48
        35 5 -20 -5 -21 -26 -32 18 -37 9 -10 41 59 50 -25 -48 -21 19 -21 18 18 9 -52 32 -20 5 4 -5 30 1 -9 -9 7 5 -12 17 33 -67 15 -43 -14
        -61 -25 17 61 8 -31 28 -25 -13 -19 -18 -13 -1 -24 19 29 -88 -35 55 -15 -66 0 -35 8 -25 -24 17 30 27 73 16 51 -18 -9 86 24 24 -19
        93 50 -50 9 -2 -47 21 -23 2 34 -6 -32 -11 -7 -15 -71 4 13 -29 13 25 17 -29 -13 -39 18 22 24 7 50 -13 -15 -17 33 -16 -10 -10 -9 27
        35 3 11 -23 -32 25 12 -112 2 -41 24 22 32 -48 36 -25 -3 -37 3 -3 -12 -29 -20 -19 44 -16 -33 5 3 -26 -14 36 36 37 5 16 57 70 -30 55
        0 -8 3 37 -18 -3 2 28 -10 58 15 20 -4 -23 48 -22 -6 -25 -23 -11 23 -51 30 -2 -13 8 34 6 39 -14 -19 35 -6 -34 -7 3 18 -22 15 39 3
        -23 -15 31 54 13 -27 90 -22 -60 -33 -7 3 8 4 44 24 -35 5 -34 19 -2 -5 -34 28 29
      stack_up: |
        16 -29 -3 7 -16 3 24 3 7 -8 4 -21 12 -20 21 15 -5 14 -25 21 -36 -22 -29 -32 -28 -30 -43 -1 10 -28 -8 -17 26 -13 -7 21 25 -31 23
        -22 20 -61 -27 5 9 29 5 0 46 -33 -26 -27 -38 60 -27 51 36 -27 7 -7 31 36 -10 35 34 4 28 34 21 34 18 -46 -4 17 22 38 -47 -46 47 -10
        17 30 -32 43 4 -26 56 21 22 39 -26 -50 23 38 -25 9 -32 12 18 89 -13 0 -39 3 5 -10 13 0 -8 -74 11 -32 23 14 40 -31 23 17 -5 -25 -5
        -26 -22 -41 1 -82 -49 0 39 9 -19 2 57 26 -21 16 -39 54 27 -75 -10 -26 15 -15 15 -32 -38 13 -3 -76 -23 30 22 9 -34 -16 -6 16 -22 3
        -44 6 28 38 -24 -30 -1 -41 -41 1 -49 24 -17 37 7 -3 26 27 5 2 -39 13 -55 7 10 -8 7 11 4 7 -13 12 -68 -39 -42 -28 27 -18 -26 -4 -37
        26 -21 -13 -9 17 24 20 37 14 -47 -21 38 -6 -9 -31 -11 57 -81 -3 84 -12 -38 0 44 -61 -5 -18 22 19 2 -7 12 74 -20 63 41 -13 50 -34
        98 27 -11 29 -14 -14 18 56 -17 36 68 49 -41 4 2 -27 -19 19 -18 10 32 -6 -37 -26 49 -12 -34 76 35 -10 -80 42 5 33 -45 66 25 38 1 12
        -14 12 30 29 -15 33 14 9 46 -25 -52 23 -40 23 -16 27 -14 4 -22 -6 27 -43 -22 12 -67 -12 -45 20 -4 11 52 14 -11 -48 17 -1 20 -57 4
        0 -7 -9 89 23 43 -4 20 -37 37 -3 4 5 -16 32 29 14 -89 8 -83 -7 16 -22 32 11 -3 -18 -7 18 -53 -2 32 2 -2 -17 16 15 12 38 -1 -35 -42
        -50 79 -4 -32 50 -19 34 -13 -8 -9 -36 3 12 -5 25 35 1 -32 84 -3 -27 -14 1 27
      suppress: |
        40 81 -9 51 16 -31 87 -27 8 7 -14 42 26 20 6 -36 -16 8 -71 -2 -19 8 -11 40 -35 9 -27 8 68 -28 13 -1 4 -27 -7 -9 -62 36 -15 -43 -7
        -7 -14 -9 -46 4 -10 -8 65 11 5 50 -51 -15 30 -21 61 -13 -9 20 20 -31 -111 -4 44 71 24 49 43 69 54 53 -47 -19 -4 -36 38 33 32 -28 5
        -28 -9 52 -10 -5 -12 -20 -23 -19 -38 -4 8 36 -26 40 -18 8 -92 111 10 55 1 -26 16 11 -16 52 -58 -5 -16 0 -43 20 40 12 26 6 -30 -52
        26 36 -21 -21 -29 -67 -83 0 26 -40 2 6 54 42 11 6 -10 4 -8 -52 -10 -36 -28 -13 55 38 -33 14 25 23 -25 -18 21 79 -51 -49 -33 28 -2
        -31 6 14 24 -49 -29 -30 15 -5 8 34 -21 19 -18 40 23 -48 -35 -12 58 58 -38 11 -37 -11 25 -2 20 -16 47 -19 -74 -46 28 -1 -57 -21 10
        -17 -68 -30 4 -1 -86 -1 17 -7 19 -2 50 -38 -12 -1 16 -30 -3 -64 -38 -27 -40 -8 52 -16 -70 0 -20 21 -40 2 16 49 -28 -56 7 66 -51
        -12 50 29 9 7 137 79 -33 19 -19 8 -38 27 -3 29 60 -10 -6 5 -14 -6 20 -33 -13 54 -27 29 -50 6 43 25 43 79 -7 -1 -21 -14 -37 74 -36
        22 -69 82 -46 1 19 23 20 12 8 20 -41 37 4 -31 -50 27 -14 -23 34 22 -5 14 43 20 -37 -31 26 -36 14 -12 -94 9 13 -59 50 7 -14 -21 18
        9 24 8 -17 0 -30 -1 -24 16 23 9 8 -3 -15 2 -26 -30 -4 29 22 -5 -48 -18 -56 -21 33 -33 29 41 -25 -6 -24 79 29 52 14 -6 -48 -30 -23
        3 27 5 -16 3 8 -54 43 24 14 -13 -40 5 -57 -2 6 -9 56 47 58 3 27 -35 47 13 23 15 -8 20 38
      take_cover: |
        -9 89 -7 45 48 -17 12 99 -3 5 17 -31 8 -1 -3 7 9 26 -40 5 -79 74 22 20 -61 -7 27 -12 13 -33 2 -7 40 -31 4 9 1 35 -3 -13 -24 -43
        -22 13 10 63 -16 -57 76 20 33 30 -15 -1 7 34 -28 -63 -10 27 75 5 0 -5 8 -31 23 7 9 52 22 11 30 -31 9 28 -7 -81 42 -13 6 -14 -15 16
        -27 45 45 -10 37 -47 -7 5 -18 45 -6 -49 27 -27 -32 200 51 50 41 27 22 -4 -45 3 10 44 16 2 54 -18 -36 -25 -24 -51 34 -35 21 0 -35
        -15 -2 -51 33 0 33 13 34 -21 -13 -10 27 28 -29 91 3 -13 -42 -51 49 17 -3 1 -11 -15 4 26 32 77 -19 -43 0 -88 -31 26 -59 -28 -22 -20
        -13 6 -41 -3 -19 23 -69 -33 4 1 18 1 29 26 -78 -37 -28 -15 -62 -11 17 5 -2 -13 -21 -34 66 57 4 -6 -21 7 7 -34 -10 27 -8 30 6 5 -51
        -5 -16 22 30 -27 60 27 41 63 -2 -13 -27 -46 -34 36 -114 9 57 -63 -42 0 24 -15 65 -3 -17 -19 39 0 -8 27 -61 -22 58 18 93 71 23 -6
        -37 40 -86 2 -4 0 -8 29 89 1 -15 -34 -16 4 11 3 -29 18 -12 16 -105 -34 -57 24 -25 8 -78 -31 35 27 65 41 -24 -26 27 8 -30 31 -44 6
        -24 -2 17 9 -29 51 -11 0 11 31 -18 27 -12 31 6 3 -66 -22 -63 22 6 38 -45 -73 24 42 38 -4 0 3 -55 27 -33 12 4 24 41 0 -15 -6 11 -18
        -5 44 -1 6 -2 49 -1 -10 4 48 12 -3 8 12 -28 9 -4 -10 7 106 22 16 -39 35 1 0 27 32 16 22 35 25 60 54 6 2 -29 -8 15 -13 -62 0 5 -34
        5 -2 -26 -12 -8 78 40 -15 13 44 -75 66 -23 -54 -21 20 33
      take_the_shot: |
        -9 60 -6 -18 5 -6 122 -4 20 -1 0 -34 25 34 -9 -35 -58 10 5 6 -15 -15 -1 14 -6 13 -3 10 -42 -61 32 -2 -36 -3 -55 2 -27 8 -7 13 25
        -77 26 -19 -51 22 -41 24 0 -18 -31 -25 -25 43 34 -47 -22 0 -8 -11 -1 -13 -37 -12 17 -8 -18 -60 53 6 6 54 3 -38 -29 -8 23 -65 61 31
        -12 27 -28 63 53 26 -19 -11 13 17 -21 25 6 4 -29 6 -42 -19 -57 99 20 2 -74 -31 21 20 -28 51 -19 0 15 -26 -21 59 -9 42 14 6 29 -55
        4 3 -43 22 -17 -40 1 0 38 32 26 41 13 -12 5 12 -47 32 -51 -16 0 -27 59 19 -23 18 -12 -32 -41 16 21 36 -11 10 -28 -7 -6 20 -27 12 8
        37 7 16 -9 3 -1 -2 37 31 -16 -4 16 6 -6 30 -16 -5 46 -38 8 -3 -28 40 28 -20 -18 1 73 -1 10 16 60 -56 1 10 25 -18 -17 5 4 -5 -6 -16
        11 -17 20 17 -26 9 -42 1 6 26 -30 0 -2 43 -34 -47 57 -35 -81 0 11 -9 9 97 18 -8 -7 13 -15 70 -48 17 26 28 67 -25 32 -9 -71 24 24
        -32 44 52 -26 20 6 -3 -26 28 24 -50 -4 -3 -16 -25 -8 37 12 84 6 -17 -30 76 -4 -17 25 43 -36 39 -73 43 -53 43 -63 -7 24 -16 5 -7 17
        13 -5 57 45 -3 -26 -32 2 2 -53 5 -19 -26 -23 -12 -9 2 -24 25 -33 -42 7 68 41 9 56 20 -54 -64 -28 14 40 -40 -1 0 2 20 7 2 -12 57
        -56 -27 -22 -20 25 21 -2 30 42 -67 -59 21 -20 -12 -19 -16 23 18 -25 -12 -19 74 33 29 31 45 6 16 0 -16 14 45 38 5 14 36 -23 -22 -76
        15 56 -49 -1 11 -3 -3 27 77 21 -48 -14 -24 -54 25 48 -18 -14 8 26
      tighten: |
        9 -6 -6 -7 24 15 73 25 5 -24 24 -47 49 -14 -37 45 -14 15 -77 -38 -14 22 -31 32 6 21 -25 7 -12 -43 -16 46 14 -11 -6 44 -15 -9 2 -13
        -8 -49 -7 23 -6 104 -11 41 -5 -4 -75 6 22 5 20 53 21 9 3 0 -1 -20 -54 11 14 -23 -10 38 -27 19 25 26 -35 45 51 15 -24 -55 52 11 -26
        25 -58 33 37 -20 38 44 -20 -18 -13 10 -1 42 10 -31 9 28 -124 124 11 50 1 -12 -40 -36 -28 -3 23 6 7 6 2 45 8 0 -8 15 24 41 -7 -32
        -22 30 25 -42 29 0 16 -37 9 45 4 -13 -67 -14 -52 52 -14 34 -15 31 47 -48 21 37 -13 5 -17 -13 -12 -23 -52 -9 15 -21 19 40 -46 7 16
        4 20 -51 -25 8 -1 -30 -18 -1 -12 -15 26 20 77 -11 -22 8 12 -36 -39 11 -32 -33 42 13 -20 19 -35 8 2 26 21 -43 7 18 21 37 -86 -26 4
        12 -15 -7 48 42 19 -48 5 -13 8 -82 -6 -4 9 -27 -53 33 -39 -8 30 -17 16 0 -19 16 39 -3 15 12 104 23 -18 -13 1 -31 50 15 63 69 113 2
        -6 1 -26 -112 14 1 -30 17 -9 33 0 23 29 -46 -75 -36 -35 9 -3 18 -15 9 18 0 -61 20 50 9 -38 4 -38 45 -8 0 -29 6 2 -13 -23 23 -66
        -27 -22 30 -24 4 48 -31 2 34 25 -21 -1 -15 -24 -8 -54 -21 11 -8 38 -1 -49 1 -7 7 -49 -1 20 4 -1 24 -5 50 100 -42 -44 0 -41 37 -5 3
        27 5 6 -14 24 52 20 24 51 55 41 -49 -46 10 -19 -27 0 -34 -7 16 12 -21 -6 50 5 18 7 21 -11 -4 -30 16 -10 39 -5 21 -29 1 50 46 -33
        -27 88 1 -13 -48 35 24 14 32 21 -42 -15 25 -40 24 7 12 -4 2 29
      weapons_free: |
        -26 31 -6 6 74 11 55 -51 -15 14 3 -45 -32 9 100 17 8 34 -93 1 1 26 -19 3 -17 4 20 11 -36 -26 60 -40 -27 -6 -38 12 -4 -29 -25 17
        -28 -21 3 7 -43 48 -11 -7 9 -26 20 -28 27 22 -4 11 -40 -15 24 -42 -21 18 -91 42 44 17 -14 7 -14 -23 19 36 35 2 20 43 50 -23 69 16
        18 -70 -29 23 -20 -7 -12 47 26 29 -41 45 64 2 -30 25 7 -41 -70 153 -11 9 -46 -20 -10 -2 -53 44 -28 40 2 -5 7 40 -1 16 -80 16 43
        -45 -1 3 19 15 -25 -43 -40 0 18 13 16 -4 7 -43 -30 -2 0 50 30 26 -27 -23 99 18 39 90 -13 11 2 14 -6 1 -27 14 -17 -35 -1 -2 -25 21
        -17 -23 -8 -13 -64 23 15 -49 0 37 -16 1 12 -26 -24 37 -85 8 22 -16 -19 -17 -18 -5 -15 7 3 -29 35 72 8 -8 -59 -11 8 22 6 10 -52 52
        -6 -30 6 15 42 -22 33 21 18 18 -26 39 23 -18 -10 -4 -42 54 5 -73 15 5 -26 0 32 6 -49 57 38 -16 -30 38 36 13 -24 -23 9 -16 50 -21
        38 46 -40 -30 -40 -8 5 -45 13 -5 24 -2 -44 24 16 2 -27 36 65 29 -26 40 21 52 18 34 -47 92 -37 -29 7 -28 19 36 -38 -34 -7 -5 -8 -2
        69 4 -27 -47 35 56 -47 56 11 -5 -18 -12 -7 4 -8 5 -20 -40 -25 -25 -23 -26 -18 74 41 -31 -28 18 0 5 46 -17 -24 -42 -13 -22 80 -5
        -43 0 -45 -13 -5 26 22 37 22 24 3 8 54 29 46 68 65 -44 -6 -41 -42 38 -80 -16 45 44 13 3 -13 22 10 82 27 0 9 3 -27 -29 13 8 6 -9
        -44 37 24 5 -72 -12 28 -15 -61 -6 -8 -4 -27 39 21 18 -18 6 28 15 85 -33 -7 -3 25
