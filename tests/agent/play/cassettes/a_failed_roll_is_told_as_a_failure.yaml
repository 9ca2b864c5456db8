interactions:
- request:
    body: '{"model":"SmolLM2-1.7B-Instruct","messages":[{"role":"user","content":"Say
      what each action calls for, and whether its circumstances make it easy or hard.\nforceful:
      strength and nerve: breaking, lifting, intimidating\nquick: speed and flair:
      running, reacting, impressing\ncareful: patience and guile: sneaking, delicate
      work, deceiving\nnone: safe, everyday actions"},{"role":"assistant","content":"I
      shoot the parked truck from across the street. That makes it easy.\nI catch
      the thief. You are limping and she has a bicycle. That makes it hard.\nI take
      a closer look at the photograph. Calls for: none\nI shin up the drainpipe. Calls
      for: careful\nI play a blistering guitar solo. Calls for: quick\nI fix the radio.
      You have the manual and all evening. That makes it easy.\nI force the door.
      It is plywood and the hinges are loose. That makes it easy.\nI put him in a
      headlock. Calls for: forceful\nI sprint for the exit before it shuts. Calls
      for: quick\nI stand up. Calls for: none\nI swipe the detonator out of the air.
      Calls for: quick\nI cross the rotten bridge. Calls for: careful\nI ask him what
      happened. Calls for: none\nI pickpocket the officer. Calls for: careful\nI talk
      her into helping. She blames you for her brother''s arrest. That makes it hard.\nI
      move silently through the warehouse. Calls for: careful\nI swim the strait at
      night with my hands tied. That makes it hard.\nI unscrew the fuse from the shell.
      Calls for: careful\nI bluff the sleepy new clerk. That makes it easy.\nI do
      a handbrake turn. Calls for: quick\nI stab it with my knife. Calls for: forceful\nI
      ring the bell. Calls for: none\nI drag the safe across the floor. Calls for:
      forceful\nI withstand the scorching heat. Calls for: forceful\nI hurdle the
      barrier. Calls for: quick\nI duck under the swinging blade. Calls for: quick\nI
      break it down. Calls for: forceful\nI sneak past the guard. He is wide awake
      and the floor creaks. That makes it hard.\nI \"Get out of my way or you''ll
      regret it\". Calls for: forceful\nI close the window. Calls for: none\nI chat
      with the driver about the weather. Calls for: none\nI feel out the combination.
      Calls for: careful\nI climb the lamp post. That makes it"}],"id_slot":0,"grammar":"root
      ::= \" \"? (\"easy\" | \"Easy\" | \"hard\" | \"Hard\")","temperature":0,"logprobs":true,"top_logprobs":100,"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":1}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"I
        shoot the parked truck from across the street. That makes it easy.\nI catch
        the thief. You are limping and she has a bicycle. That makes it hard.\nI take
        a closer look at the photograph. Calls for: none\nI shin up the drainpipe.
        Calls for: careful\nI play a blistering guitar solo. Calls for: quick\nI fix
        the radio. You have the manual and all evening. That makes it easy.\nI force
        the door. It is plywood and the hinges are loose. That makes it easy.\nI put
        him in a headlock. Calls for: forceful\nI sprint for the exit before it shuts.
        Calls for: quick\nI stand up. Calls for: none\nI swipe the detonator out of
        the air. Calls for: quick\nI cross the rotten bridge. Calls for: careful\nI
        ask him what happened. Calls for: none\nI pickpocket the officer. Calls for:
        careful\nI talk her into helping. She blames you for her brother''s arrest.
        That makes it hard.\nI move silently through the warehouse. Calls for: careful\nI
        swim the strait at night with my hands tied. That makes it hard.\nI unscrew
        the fuse from the shell. Calls for: careful\nI bluff the sleepy new clerk.
        That makes it easy.\nI do a handbrake turn. Calls for: quick\nI stab it with
        my knife. Calls for: forceful\nI ring the bell. Calls for: none\nI drag the
        safe across the floor. Calls for: forceful\nI withstand the scorching heat.
        Calls for: forceful\nI hurdle the barrier. Calls for: quick\nI duck under
        the swinging blade. Calls for: quick\nI break it down. Calls for: forceful\nI
        sneak past the guard. He is wide awake and the floor creaks. That makes it
        hard.\nI \"Get out of my way or you''ll regret it\". Calls for: forceful\nI
        close the window. Calls for: none\nI chat with the driver about the weather.
        Calls for: none\nI feel out the combination. Calls for: careful\nI climb the
        lamp post. That makes it hard"},"logprobs":{"content":[{"id":1759,"token":"
        hard","bytes":[32,104,97,114,100],"logprob":-0.7252693772315979,"top_logprobs":[{"id":1759,"token":"
        hard","bytes":[32,104,97,114,100],"logprob":-0.7252693772315979},{"id":2807,"token":"
        easy","bytes":[32,101,97,115,121],"logprob":-0.7979584336280823},{"id":1990,"token":"
        difficult","bytes":[32,100,105,102,102,105,99,117,108,116],"logprob":-3.480602264404297},{"id":9228,"token":"
        tough","bytes":[32,116,111,117,103,104],"logprob":-5.4014892578125},{"id":253,"token":"
        a","bytes":[32,97],"logprob":-5.537397384643555},{"id":6316,"token":" impossible","bytes":[32,105,109,112,111,115,115,105,98,108,101],"logprob":-6.22076416015625},{"id":17047,"token":"
        tricky","bytes":[32,116,114,105,99,107,121],"logprob":-6.354887008666992},{"id":2365,"token":"
        quick","bytes":[32,113,117,105,99,107],"logprob":-6.42094612121582},{"id":4739,"token":"
        challenging","bytes":[32,99,104,97,108,108,101,110,103,105,110,103],"logprob":-6.646587371826172},{"id":1636,"token":"
        possible","bytes":[32,112,111,115,115,105,98,108,101],"logprob":-7.126953125},{"id":1035,"token":"
        very","bytes":[32,118,101,114,121],"logprob":-7.132961273193359},{"id":48500,"token":"
        effortless","bytes":[32,101,102,102,111,114,116,108,101,115,115],"logprob":-7.310823440551758},{"id":8643,"token":"
        harder","bytes":[32,104,97,114,100,101,114],"logprob":-7.411249160766602},{"id":7182,"token":"
        none","bytes":[32,110,111,110,101],"logprob":-7.506519317626953},{"id":2375,"token":"
        soft","bytes":[32,115,111,102,116],"logprob":-7.664543151855469},{"id":511,"token":"
        all","bytes":[32,97,108,108],"logprob":-8.018257141113281},{"id":1123,"token":"
        good","bytes":[32,103,111,111,100],"logprob":-8.077959060668945},{"id":43625,"token":"
        forceful","bytes":[32,102,111,114,99,101,102,117,108],"logprob":-8.150785446166992},{"id":4285,"token":"
        easier","bytes":[32,101,97,115,105,101,114],"logprob":-8.164447784423828},{"id":2991,"token":"
        safe","bytes":[32,115,97,102,101],"logprob":-8.166223526000977},{"id":1062,"token":"
        both","bytes":[32,98,111,116,104],"logprob":-8.19350814819336},{"id":441,"token":"
        not","bytes":[32,110,111,116],"logprob":-8.250204086303711},{"id":3100,"token":"
        quite","bytes":[32,113,117,105,116,101],"logprob":-8.264337539672852},{"id":4591,"token":"
        heavy","bytes":[32,104,101,97,118,121],"logprob":-8.288917541503906},{"id":34492,"token":"
        strenuous","bytes":[32,115,116,114,101,110,117,111,117,115],"logprob":-8.378130912780762},{"id":14857,"token":"
        straightforward","bytes":[32,115,116,114,97,105,103,104,116,102,111,114,119,97,114,100],"logprob":-8.419319152832031},{"id":2232,"token":"
        simple","bytes":[32,115,105,109,112,108,101],"logprob":-8.420053482055664},{"id":354,"token":"
        an","bytes":[32,97,110],"logprob":-8.57843017578125},{"id":7795,"token":"
        neither","bytes":[32,110,101,105,116,104,101,114],"logprob":-8.605938911437988},{"id":3538,"token":"
        fast","bytes":[32,102,97,115,116],"logprob":-8.712650299072266},{"id":1147,"token":"
        too","bytes":[32,116,111,111],"logprob":-8.854186058044434},{"id":25902,"token":"
        moderately","bytes":[32,109,111,100,101,114,97,116,101,108,121],"logprob":-8.88209056854248},{"id":5740,"token":"
        pretty","bytes":[32,112,114,101,116,116,121],"logprob":-8.886186599731445},{"id":7932,"token":"
        somewhat","bytes":[32,115,111,109,101,119,104,97,116],"logprob":-8.889796257019043},{"id":2743,"token":"
        almost","bytes":[32,97,108,109,111,115,116],"logprob":-8.909509658813477},{"id":5641,"token":"
        medium","bytes":[32,109,101,100,105,117,109],"logprob":-9.031274795532227},{"id":4543,"token":"
        relatively","bytes":[32,114,101,108,97,116,105,118,101,108,121],"logprob":-9.054696083068848},{"id":9280,"token":"
        moderate","bytes":[32,109,111,100,101,114,97,116,101],"logprob":-9.079878807067871},{"id":4843,"token":"
        extremely","bytes":[32,101,120,116,114,101,109,101,108,121],"logprob":-9.08422565460205},{"id":10354,"token":"
        harsh","bytes":[32,104,97,114,115,104],"logprob":-9.10743522644043},{"id":24384,"token":"
        hardy","bytes":[32,104,97,114,100,121],"logprob":-9.149372100830078},{"id":5177,"token":"
        dangerous","bytes":[32,100,97,110,103,101,114,111,117,115],"logprob":-9.160244941711426},{"id":588,"token":"
        so","bytes":[32,115,111],"logprob":-9.171920776367188},{"id":1443,"token":"
        few","bytes":[32,102,101,119],"logprob":-9.18282699584961},{"id":8354,"token":"
        quiet","bytes":[32,113,117,105,101,116],"logprob":-9.242794036865234},{"id":11541,"token":"
        convenient","bytes":[32,99,111,110,118,101,110,105,101,110,116],"logprob":-9.266698837280273},{"id":1837,"token":"
        strong","bytes":[32,115,116,114,111,110,103],"logprob":-9.297924995422363},{"id":16819,"token":"
        surprisingly","bytes":[32,115,117,114,112,114,105,115,105,110,103,108,121],"logprob":-9.385143280029297},{"id":578,"token":"
        out","bytes":[32,111,117,116],"logprob":-9.405200004577637},{"id":2026,"token":"...","bytes":[46,46,46],"logprob":-9.409734725952148},{"id":3152,"token":"
        easily","bytes":[32,101,97,115,105,108,121],"logprob":-9.416826248168945},{"id":14867,"token":"
        okay","bytes":[32,111,107,97,121],"logprob":-9.424203872680664},{"id":2267,"token":"
        either","bytes":[32,101,105,116,104,101,114],"logprob":-9.45462417602539},{"id":10045,"token":"
        painful","bytes":[32,112,97,105,110,102,117,108],"logprob":-9.473051071166992},{"id":5359,"token":"
        slightly","bytes":[32,115,108,105,103,104,116,108,121],"logprob":-9.477734565734863},{"id":39935,"token":"
        arduous","bytes":[32,97,114,100,117,111,117,115],"logprob":-9.511148452758789},{"id":12765,"token":"
        hardly","bytes":[32,104,97,114,100,108,121],"logprob":-9.524236679077148},{"id":536,"token":"
        do","bytes":[32,100,111],"logprob":-9.538108825683594},{"id":22735,"token":"
        awkward","bytes":[32,97,119,107,119,97,114,100],"logprob":-9.56399154663086},{"id":1420,"token":"
        light","bytes":[32,108,105,103,104,116],"logprob":-9.59988021850586},{"id":9154,"token":"
        gentle","bytes":[32,103,101,110,116,108,101],"logprob":-9.605934143066406},{"id":40207,"token":"easy","bytes":[101,97,115,121],"logprob":-9.613471984863281},{"id":2371,"token":"
        necessary","bytes":[32,110,101,99,101,115,115,97,114,121],"logprob":-9.617134094238281},{"id":11516,"token":"hard","bytes":[104,97,114,100],"logprob":-9.622572898864746},{"id":15963,"token":"
        feasible","bytes":[32,102,101,97,115,105,98,108,101],"logprob":-9.635156631469727},{"id":2090,"token":"
        sure","bytes":[32,115,117,114,101],"logprob":-9.655450820922852},{"id":2430,"token":"
        effective","bytes":[32,101,102,102,101,99,116,105,118,101],"logprob":-9.678572654724121},{"id":17167,"token":"
        easiest","bytes":[32,101,97,115,105,101,115,116],"logprob":-9.736909866333008},{"id":3920,"token":"
        nearly","bytes":[32,110,101,97,114,108,121],"logprob":-9.752339363098145},{"id":2395,"token":"
        seem","bytes":[32,115,101,101,109],"logprob":-9.755642890930176},{"id":12419,"token":"
        casual","bytes":[32,99,97,115,117,97,108],"logprob":-9.823493957519531},{"id":915,"token":"
        just","bytes":[32,106,117,115,116],"logprob":-9.869873046875},{"id":20472,"token":"
        daunting","bytes":[32,100,97,117,110,116,105,110,103],"logprob":-9.911003112792969},{"id":5649,"token":"
        careful","bytes":[32,99,97,114,101,102,117,108],"logprob":-9.91636848449707},{"id":24953,"token":"
        hardest","bytes":[32,104,97,114,100,101,115,116],"logprob":-9.953533172607422},{"id":18166,"token":"
        risky","bytes":[32,114,105,115,107,121],"logprob":-9.95699691772461},{"id":20470,"token":"
        fierce","bytes":[32,102,105,101,114,99,101],"logprob":-9.965766906738281},{"id":35362,"token":"
        hearty","bytes":[32,104,101,97,114,116,121],"logprob":-9.987274169921875},{"id":1037,"token":"
        fun","bytes":[32,102,117,110],"logprob":-9.99207878112793},{"id":5452,"token":"
        obvious","bytes":[32,111,98,118,105,111,117,115],"logprob":-10.005409240722656},{"id":19948,"token":"
        mighty","bytes":[32,109,105,103,104,116,121],"logprob":-10.007658958435059},{"id":16725,"token":"
        scary","bytes":[32,115,99,97,114,121],"logprob":-10.030917167663574},{"id":8541,"token":"
        reasonable","bytes":[32,114,101,97,115,111,110,97,98,108,101],"logprob":-10.059270858764648},{"id":42,"token":":","bytes":[58],"logprob":-10.09105396270752},{"id":3309,"token":"
        bad","bytes":[32,98,97,100],"logprob":-10.094820022583008},{"id":20609,"token":"
        manageable","bytes":[32,109,97,110,97,103,101,97,98,108,101],"logprob":-10.101871490478516},{"id":6962,"token":"
        accessible","bytes":[32,97,99,99,101,115,115,105,98,108,101],"logprob":-10.107185363769531},{"id":9030,"token":"
        tight","bytes":[32,116,105,103,104,116],"logprob":-10.117687225341797},{"id":14216,"token":"
        enjoyable","bytes":[32,101,110,106,111,121,97,98,108,101],"logprob":-10.120946884155273},{"id":26351,"token":"
        questionable","bytes":[32,113,117,101,115,116,105,111,110,97,98,108,101],"logprob":-10.13625717163086},{"id":4317,"token":"
        happen","bytes":[32,104,97,112,112,101,110],"logprob":-10.142001152038574},{"id":6991,"token":"
        complicated","bytes":[32,99,111,109,112,108,105,99,97,116,101,100],"logprob":-10.159737586975098},{"id":3867,"token":"
        effort","bytes":[32,101,102,102,111,114,116],"logprob":-10.161516189575195},{"id":1942,"token":"
        kind","bytes":[32,107,105,110,100],"logprob":-10.16157341003418},{"id":6723,"token":"
        immediate","bytes":[32,105,109,109,101,100,105,97,116,101],"logprob":-10.213930130004883},{"id":5657,"token":"
        forced","bytes":[32,102,111,114,99,101,100],"logprob":-10.21629810333252},{"id":685,"token":"
        go","bytes":[32,103,111],"logprob":-10.222869873046875},{"id":48708,"token":"
        laborious","bytes":[32,108,97,98,111,114,105,111,117,115],"logprob":-10.242162704467773},{"id":3861,"token":"
        rare","bytes":[32,114,97,114,101],"logprob":-10.246207237243652},{"id":9522,"token":"
        unlikely","bytes":[32,117,110,108,105,107,101,108,121],"logprob":-10.260204315185547}]}]}}],"created":1798904634,"model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":579,"total_tokens":580,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-KWzndVWL1lsgCIGSibTMqKCrZ8YelmTj","timings":{"cache_n":0,"prompt_n":579,"prompt_ms":10856.543,"prompt_per_token_ms":18.75050604490501,"prompt_per_second":53.3318939555621,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-1.7B-Instruct","messages":[{"role":"system","content":"You
      narrate a tabletop role-playing game, in the second person and the present tense.
      America, 1979: a grim Cold War thriller. Sodium lamps, payphones, cigarette
      smoke, small towns with something wrong in them. Ordinary working people with
      secret Powers. Plain, tense, concrete sentences; dread before gore.\nSay what
      happens in one or two short, concrete sentences. Use only the people and things
      that are given. Never add an action, a thought or a word for the player."},{"role":"user","content":"Place:
      A farmyard at dusk. A barn, a rusted gate, mud.\nPlayer: I force the gate\nResult:
      it works."},{"role":"assistant","content":"You force the gate, and the rusted
      hinge gives with a shriek. Flakes of red paint drift down into the mud."},{"role":"user","content":"Place:
      A hotel corridor with a laundry trolley.\nPlayer: I sneak past the maid\nResult:
      it fails."},{"role":"assistant","content":"You try to sneak past the maid, but
      a floorboard groans under your heel. Her head snaps up from the trolley."},{"role":"user","content":"Place:
      A ferry deck in fog.\nPlayer: I look at the lifeboat\nResult: nothing unusual."},{"role":"assistant","content":"You
      look at the lifeboat. Its canvas cover is stiff with salt, and water drips from
      the keel."},{"role":"user","content":"Place: A bus depot.\nHere: Nolan, a mechanic.
      Voice: gruff, dry.\nPlayer: Cold night, isn''t it?\nResult: Nolan answers the
      stranger."},{"role":"assistant","content":"Nolan says, \"Cold enough to crack
      a block. I''ve had warmer nights in a ditch.\""},{"role":"user","content":"Place:
      A bank lobby.\nHere: Mrs Abara, a teller. Voice: polite, flustered.\nPlayer:
      Did you see which way the thief went? Who was he?\nResult: Mrs Abara answers
      the stranger."},{"role":"assistant","content":"Mrs Abara says, \"Oh, I couldn''t
      tell you, dear. I had my head in the ledger the whole time.\""},{"role":"user","content":"Place:
      A quarry under a crane.\nPlayer: Jump the conveyor belt\nResult: it works."},{"role":"assistant","content":"You
      jump the conveyor belt, and gravel crunches under your boots on the far side."},{"role":"user","content":"Place:
      Tamarack Plaza. Ten past one, and sleeting. The drive-up photo booth lies on
      its side in the empty parking lot, thirty feet from its bolts. Snapshots blow
      across the asphalt. A torn power cable jumps and spits in a puddle, and the
      puddle is creeping towards the booth. Someone inside is kicking the door. A
      lone deputy stands by his cruiser, holding a fire extinguisher he has not thought
      of a use for. \"You!\" he shouts. \"There''s a girl in there!\"\nHere: Carla
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nPlayer: I climb the
      lamp post\nResult: it fails."},{"role":"assistant","content":"You try to climb
      the lamp post, but"}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hands"}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":2,"predicted_ms":65.807,"predicted_per_token_ms":65.807,"predicted_per_second":15.195951798440895}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":3,"predicted_ms":131.49,"predicted_per_token_ms":65.745,"predicted_per_second":15.210282150733896}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" only"}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":4,"predicted_ms":196.65,"predicted_per_token_ms":65.55,"predicted_per_second":15.255530129672007}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mud"}}],"created":1798904647,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":5,"predicted_ms":264.923,"predicted_per_token_ms":66.23075,"predicted_per_second":15.098726799862602}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":6,"predicted_ms":329.951,"predicted_per_token_ms":65.9902,"predicted_per_second":15.153765256053171}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" splint"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":7,"predicted_ms":402.044,"predicted_per_token_ms":67.00733333333334,"predicted_per_second":14.923739690183165}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ered"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":8,"predicted_ms":467.706,"predicted_per_token_ms":66.81514285714286,"predicted_per_second":14.966667094285725}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wood"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":9,"predicted_ms":532.915,"predicted_per_token_ms":66.614375,"predicted_per_second":15.011774860906524}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":10,"predicted_ms":597.982,"predicted_per_token_ms":66.44244444444445,"predicted_per_second":15.050620252783528}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":11,"predicted_ms":663.473,"predicted_per_token_ms":66.34729999999999,"predicted_per_second":15.072203390341432}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lamp"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":12,"predicted_ms":727.686,"predicted_per_token_ms":66.15327272727274,"predicted_per_second":15.116410099960698}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" post"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":13,"predicted_ms":792.177,"predicted_per_token_ms":66.01475,"predicted_per_second":15.148129774027774}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":14,"predicted_ms":859.512,"predicted_per_token_ms":66.11630769230769,"predicted_per_second":15.124861549344281}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":15,"predicted_ms":928.178,"predicted_per_token_ms":66.29842857142857,"predicted_per_second":15.083313760938097}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sturdy"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":16,"predicted_ms":991.749,"predicted_per_token_ms":66.1166,"predicted_per_second":15.124794680912204}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" enough"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":17,"predicted_ms":1057.153,"predicted_per_token_ms":66.0720625,"predicted_per_second":15.13498992104265}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":18,"predicted_ms":1126.046,"predicted_per_token_ms":66.238,"predicted_per_second":15.097074187022553}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hold"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":19,"predicted_ms":1191.668,"predicted_per_token_ms":66.20377777777777,"predicted_per_second":15.10487820433208}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798904648,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":20,"predicted_ms":1254.643,"predicted_per_token_ms":66.03384210526316,"predicted_per_second":15.143750054796463}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904649,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":21,"predicted_ms":1319.231,"predicted_per_token_ms":65.96155,"predicted_per_second":15.160347202271627}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798904649,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798904649,"id":"chatcmpl-5bQowWSlWhQjwvQ8CqAScT6eSrgX4UwT","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":681,"total_tokens":703,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":681,"prompt_ms":12899.674,"prompt_per_token_ms":18.94225256975037,"prompt_per_second":52.79203179863305,"predicted_n":22,"predicted_ms":1389.03,"predicted_per_token_ms":66.14428571428572,"predicted_per_second":15.11846396406125}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
