interactions:
- request:
    body: '{"model":"SmolLM3-3B","messages":[{"role":"user","content":"A player in
      a role-playing game types a line. Choose the option that says what they mean."},{"role":"assistant","content":"Player:
      I jam a crowbar in by the hinges and heave\nA. Crack the safe\nB. Look at the
      safe\nC. Some other risky act\nMeans: A\n\nPlayer: Love the hat, Doc. Where''d
      you get it?\nA. Ask Dr Amin where he was\nB. Ask Dr Amin about himself\nC. Talk
      to Dr Amin about something else\nMeans: C\n\nPlayer: how deep does that well
      go?\nA. Climb down the well\nB. Look at the well\nMeans: B\n\nPlayer: I cut
      the boat loose so nobody can follow us\nA. Row the boat across\nB. Some other
      risky act\nC. Some other harmless act\nMeans: B\n\nPlayer: So nobody heard the
      dogs that night?\nA. Ask Greta about her son\nB. Ask Greta about the night of
      the fire\nC. Talk to Greta about something else\nMeans: B\n\nPlayer: I sit on
      the crate and retie my boots\nA. Search the crates\nB. Some other risky act\nC.
      Some other harmless act\nMeans: C\n\nPlayer: Open that gate, or your boss hears
      about the bottle\nA. Threaten the watchman\nB. Talk to Pike about something
      else\nMeans: A\n\nPlayer: Was he in any trouble at work?\nA. Ask Greta about
      her son''s job\nB. Talk to Greta about something else\nMeans: A\n\nPlayer: Does
      your brother own a truck?\nA. Ask Greta about her car\nB. Talk to Greta about
      something else\nMeans: B\n\nPlayer: I climb the lamp post\nA. Get past the cable
      and cut the power\nB. Some other risky act\nMeans:"}],"id_slot":2,"grammar":"root
      ::= \" \"? (\"A\" | \"B\")","temperature":0,"logprobs":true,"top_logprobs":100,"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":1}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: "{\"choices\":[{\"finish_reason\":\"length\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"Player:
        I jam a crowbar in by the hinges and heave\\nA. Crack the safe\\nB. Look at
        the safe\\nC. Some other risky act\\nMeans: A\\n\\nPlayer: Love the hat, Doc.
        Where'd you get it?\\nA. Ask Dr Amin where he was\\nB. Ask Dr Amin about himself\\nC.
        Talk to Dr Amin about something else\\nMeans: C\\n\\nPlayer: how deep does
        that well go?\\nA. Climb down the well\\nB. Look at the well\\nMeans: B\\n\\nPlayer:
        I cut the boat loose so nobody can follow us\\nA. Row the boat across\\nB.
        Some other risky act\\nC. Some other harmless act\\nMeans: B\\n\\nPlayer:
        So nobody heard the dogs that night?\\nA. Ask Greta about her son\\nB. Ask
        Greta about the night of the fire\\nC. Talk to Greta about something else\\nMeans:
        B\\n\\nPlayer: I sit on the crate and retie my boots\\nA. Search the crates\\nB.
        Some other risky act\\nC. Some other harmless act\\nMeans: C\\n\\nPlayer:
        Open that gate, or your boss hears about the bottle\\nA. Threaten the watchman\\nB.
        Talk to Pike about something else\\nMeans: A\\n\\nPlayer: Was he in any trouble
        at work?\\nA. Ask Greta about her son's job\\nB. Talk to Greta about something
        else\\nMeans: A\\n\\nPlayer: Does your brother own a truck?\\nA. Ask Greta
        about her car\\nB. Talk to Greta about something else\\nMeans: B\\n\\nPlayer:
        I climb the lamp post\\nA. Get past the cable and cut the power\\nB. Some
        other risky act\\nMeans: B\"},\"logprobs\":{\"content\":[{\"id\":426,\"token\":\"
        B\",\"bytes\":[32,66],\"logprob\":-0.16842171549797058,\"top_logprobs\":[{\"id\":426,\"token\":\"
        B\",\"bytes\":[32,66],\"logprob\":-0.16842171549797058},{\"id\":362,\"token\":\"
        A\",\"bytes\":[32,65],\"logprob\":-1.8697004318237305},{\"id\":356,\"token\":\"
        C\",\"bytes\":[32,67],\"logprob\":-7.508894920349121},{\"id\":220,\"token\":\"
        \",\"bytes\":[32],\"logprob\":-9.626959800720215},{\"id\":4815,\"token\":\"
        \\n\\n\",\"bytes\":[32,10,10],\"logprob\":-10.096789360046387},{\"id\":423,\"token\":\"
        D\",\"bytes\":[32,68],\"logprob\":-10.30899715423584},{\"id\":2290,\"token\":\"
        None\",\"bytes\":[32,78,111,110,101],\"logprob\":-11.019213676452637},{\"id\":480,\"token\":\"
        G\",\"bytes\":[32,71],\"logprob\":-11.580073356628418},{\"id\":128012,\"token\":\"\",\"bytes\":[],\"logprob\":-11.733649253845215},{\"id\":358,\"token\":\"
        I\",\"bytes\":[32,73],\"logprob\":-11.754971504211426},{\"id\":469,\"token\":\"
        E\",\"bytes\":[32,69],\"logprob\":-12.104498863220215},{\"id\":264,\"token\":\"
        a\",\"bytes\":[32,97],\"logprob\":-12.148154258728027},{\"id\":4427,\"token\":\"
        Some\",\"bytes\":[32,83,111,109,101],\"logprob\":-12.156908988952637},{\"id\":720,\"token\":\"
        \\n\",\"bytes\":[32,10],\"logprob\":-12.211577415466309},{\"id\":33,\"token\":\"B\",\"bytes\":[66],\"logprob\":-12.818573951721191},{\"id\":293,\"token\":\"
        b\",\"bytes\":[32,98],\"logprob\":-12.834237098693848},{\"id\":24688,\"token\":\"
        ?\\n\\n\",\"bytes\":[32,63,10,10],\"logprob\":-12.845911979675293},{\"id\":473,\"token\":\"
        H\",\"bytes\":[32,72],\"logprob\":-12.947115898132324},{\"id\":445,\"token\":\"
        L\",\"bytes\":[32,76],\"logprob\":-12.978299140930176},{\"id\":432,\"token\":\"
        R\",\"bytes\":[32,82],\"logprob\":-12.99000072479248},{\"id\":452,\"token\":\"
        N\",\"bytes\":[32,78],\"logprob\":-13.092013359069824},{\"id\":2876,\"token\":\"
        Not\",\"bytes\":[32,78,111,116],\"logprob\":-13.0996732711792},{\"id\":949,\"token\":\"
        ?\",\"bytes\":[32,63],\"logprob\":-13.19294261932373},{\"id\":650,\"token\":\"
        V\",\"bytes\":[32,86],\"logprob\":-13.310236930847168},{\"id\":1063,\"token\":\"
        some\",\"bytes\":[32,115,111,109,101],\"logprob\":-13.321063041687012},{\"id\":34589,\"token\":\"
        BA\",\"bytes\":[32,66,65],\"logprob\":-13.339377403259277},{\"id\":2360,\"token\":\"
        No\",\"bytes\":[32,78,111],\"logprob\":-13.412619590759277},{\"id\":1229,\"token\":\"
        Q\",\"bytes\":[32,81],\"logprob\":-13.417569160461426},{\"id\":14469,\"token\":\"
        AB\",\"bytes\":[32,65,66],\"logprob\":-13.525460243225098},{\"id\":435,\"token\":\"
        F\",\"bytes\":[32,70],\"logprob\":-13.554286003112793},{\"id\":578,\"token\":\"
        The\",\"bytes\":[32,84,104,101],\"logprob\":-13.562664985656738},{\"id\":32,\"token\":\"A\",\"bytes\":[65],\"logprob\":-13.65459156036377},{\"id\":393,\"token\":\"
        P\",\"bytes\":[32,80],\"logprob\":-13.662993431091309},{\"id\":1630,\"token\":\"
        X\",\"bytes\":[32,88],\"logprob\":-13.668147087097168},{\"id\":15073,\"token\":\"
        \\n\\n\\n\",\"bytes\":[32,10,10,10],\"logprob\":-13.736266136169434},{\"id\":320,\"token\":\"
        (\",\"bytes\":[32,40],\"logprob\":-13.846640586853027},{\"id\":328,\"token\":\"
        S\",\"bytes\":[32,83],\"logprob\":-13.881073951721191},{\"id\":11995,\"token\":\"
        Both\",\"bytes\":[32,66,111,116,104],\"logprob\":-13.888747215270996},{\"id\":1556,\"token\":\"
        An\",\"bytes\":[32,65,110],\"logprob\":-13.892916679382324},{\"id\":7000,\"token\":\"
        none\",\"bytes\":[32,110,111,110,101],\"logprob\":-13.913302421569824},{\"id\":3639,\"token\":\"
        What\",\"bytes\":[32,87,104,97,116],\"logprob\":-13.963974952697754},{\"id\":18772,\"token\":\"
        BB\",\"bytes\":[32,66,66],\"logprob\":-13.969038963317871},{\"id\":386,\"token\":\"
        M\",\"bytes\":[32,77],\"logprob\":-14.02731990814209},{\"id\":5585,\"token\":\"
        ...\\n\\n\",\"bytes\":[32,46,46,46,10,10],\"logprob\":-14.047148704528809},{\"id\":622,\"token\":\"
        J\",\"bytes\":[32,74],\"logprob\":-14.071488380432129},{\"id\":674,\"token\":\"
        #\",\"bytes\":[32,35],\"logprob\":-14.079136848449707},{\"id\":108693,\"token\":\"\_B\",\"bytes\":[194,160,66],\"logprob\":-14.086760520935059},{\"id\":350,\"token\":\"
        T\",\"bytes\":[32,84],\"logprob\":-14.102458000183105},{\"id\":2468,\"token\":\"
        At\",\"bytes\":[32,65,116],\"logprob\":-14.186919212341309},{\"id\":3146,\"token\":\"
        **\",\"bytes\":[32,42,42],\"logprob\":-14.233983039855957},{\"id\":816,\"token\":\"
        Y\",\"bytes\":[32,89],\"logprob\":-14.282059669494629},{\"id\":468,\"token\":\"
        W\",\"bytes\":[32,87],\"logprob\":-14.289196968078613},{\"id\":549,\"token\":\"
        U\",\"bytes\":[32,85],\"logprob\":-14.329150199890137},{\"id\":64571,\"token\":\"
        \u0411\",\"bytes\":[32,208,145],\"logprob\":-14.330199241638184},{\"id\":21663,\"token\":\"
        Either\",\"bytes\":[32,69,105,116,104,101,114],\"logprob\":-14.385260581970215},{\"id\":758,\"token\":\"
        !\",\"bytes\":[32,33],\"logprob\":-14.41711139678955},{\"id\":256,\"token\":\"
        \ \",\"bytes\":[32,32],\"logprob\":-14.437125205993652},{\"id\":18531,\"token\":\"
        BC\",\"bytes\":[32,66,67],\"logprob\":-14.444701194763184},{\"id\":507,\"token\":\"
        O\",\"bytes\":[32,79],\"logprob\":-14.467162132263184},{\"id\":83286,\"token\":\"
        Bs\",\"bytes\":[32,66,115],\"logprob\":-14.500147819519043},{\"id\":539,\"token\":\"
        not\",\"bytes\":[32,110,111,116],\"logprob\":-14.519402503967285},{\"id\":1901,\"token\":\"
        Z\",\"bytes\":[32,90],\"logprob\":-14.543490409851074},{\"id\":13083,\"token\":\"\\tB\",\"bytes\":[9,66],\"logprob\":-14.56415843963623},{\"id\":29334,\"token\":\"
        AA\",\"bytes\":[32,65,65],\"logprob\":-14.577300071716309},{\"id\":1666,\"token\":\"
        As\",\"bytes\":[32,65,115],\"logprob\":-14.644316673278809},{\"id\":2355,\"token\":\"
        \ \\n\",\"bytes\":[32,32,10],\"logprob\":-14.676436424255371},{\"id\":9602,\"token\":\"
        ??\",\"bytes\":[32,63,63],\"logprob\":-14.68921947479248},{\"id\":7566,\"token\":\"
        Yes\",\"bytes\":[32,89,101,115],\"logprob\":-14.780293464660645},{\"id\":1102,\"token\":\"
        It\",\"bytes\":[32,73,116],\"logprob\":-14.78735637664795},{\"id\":721,\"token\":\"
        _\",\"bytes\":[32,95],\"logprob\":-14.799578666687012},{\"id\":19124,\"token\":\"
        \ \\n\\n\",\"bytes\":[32,32,10,10],\"logprob\":-14.837767601013184},{\"id\":3296,\"token\":\"
        By\",\"bytes\":[32,66,121],\"logprob\":-14.847033500671387},{\"id\":1115,\"token\":\"
        This\",\"bytes\":[32,84,104,105,115],\"logprob\":-14.874678611755371},{\"id\":118586,\"token\":\"\_A\",\"bytes\":[194,160,65],\"logprob\":-14.94327449798584},{\"id\":662,\"token\":\"
        .\",\"bytes\":[32,46],\"logprob\":-14.952960014343262},{\"id\":3861,\"token\":\"
        One\",\"bytes\":[32,79,110,101],\"logprob\":-14.982508659362793},{\"id\":15432,\"token\":\"
        AG\",\"bytes\":[32,65,71],\"logprob\":-15.0028715133667},{\"id\":57855,\"token\":\"
        \u0410\",\"bytes\":[32,208,144],\"logprob\":-15.036601066589355},{\"id\":735,\"token\":\"
        K\",\"bytes\":[32,75],\"logprob\":-15.041115760803223},{\"id\":20386,\"token\":\"
        *\\n\\n\",\"bytes\":[32,42,10,10],\"logprob\":-15.096354484558105},{\"id\":5884,\"token\":\"
        Any\",\"bytes\":[32,65,110,121],\"logprob\":-15.112208366394043},{\"id\":13596,\"token\":\"
        Another\",\"bytes\":[32,65,110,111,116,104,101,114],\"logprob\":-15.12888240814209},{\"id\":330,\"token\":\"
        \\\"\",\"bytes\":[32,34],\"logprob\":-15.195931434631348},{\"id\":2893,\"token\":\"
        Be\",\"bytes\":[32,66,101],\"logprob\":-15.197186470031738},{\"id\":4276,\"token\":\"
        NOT\",\"bytes\":[32,78,79,84],\"logprob\":-15.202532768249512},{\"id\":17366,\"token\":\"
        Band\",\"bytes\":[32,66,97,110,100],\"logprob\":-15.210173606872559},{\"id\":2684,\"token\":\"
        There\",\"bytes\":[32,84,104,101,114,101],\"logprob\":-15.217095375061035},{\"id\":6905,\"token\":\"
        .\\n\\n\",\"bytes\":[32,46,10,10],\"logprob\":-15.221192359924316},{\"id\":4194,\"token\":\"\_\",\"bytes\":[194,160],\"logprob\":-15.247294425964355},{\"id\":510,\"token\":\"
        [\",\"bytes\":[32,91],\"logprob\":-15.271319389343262},{\"id\":1442,\"token\":\"
        If\",\"bytes\":[32,73,102],\"logprob\":-15.298846244812012},{\"id\":21795,\"token\":\"
        BT\",\"bytes\":[32,66,84],\"logprob\":-15.345715522766113},{\"id\":23535,\"token\":\"
        \\n\\n\\n\\n\",\"bytes\":[32,10,10,10,10],\"logprob\":-15.364352226257324},{\"id\":52417,\"token\":\"
        ???\",\"bytes\":[32,63,63,63],\"logprob\":-15.370295524597168},{\"id\":763,\"token\":\"
        In\",\"bytes\":[32,73,110],\"logprob\":-15.382269859313965},{\"id\":12371,\"token\":\"
        Bi\",\"bytes\":[32,66,105],\"logprob\":-15.407353401184082},{\"id\":2555,\"token\":\"
        something\",\"bytes\":[32,115,111,109,101,116,104,105,110,103],\"logprob\":-15.421368598937988},{\"id\":43684,\"token\":\"
        Bis\",\"bytes\":[32,66,105,115],\"logprob\":-15.422900199890137},{\"id\":15592,\"token\":\"
        AI\",\"bytes\":[32,65,73],\"logprob\":-15.461859703063965},{\"id\":2147,\"token\":\"
        AN\",\"bytes\":[32,65,78],\"logprob\":-15.50461483001709}]}]}}],\"created\":1798910927,\"model\":\"SmolLM3-3B-Q4_0.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":1,\"prompt_tokens\":411,\"total_tokens\":412,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"id\":\"chatcmpl-RYboPPPIJOeMK9SAFlpRqPrpNRlCbADC\",\"timings\":{\"cache_n\":0,\"prompt_n\":411,\"prompt_ms\":11164.042,\"prompt_per_token_ms\":27.16311922141119,\"prompt_per_second\":36.81462323412972,\"predicted_n\":1,\"predicted_ms\":0.001,\"predicted_per_token_ms\":0.0,\"predicted_per_second\":0.0}}"
    headers:
      content-type:
      - application/json; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","messages":[{"role":"system","content":"You narrate
      a tabletop role-playing game, in the second person and the present tense. America,
      1979: a grim Cold War thriller. Sodium lamps, payphones, cigarette smoke, small
      towns with something wrong in them. Ordinary working people with secret Powers.
      Plain, tense, concrete sentences; dread before gore.\nAnswer exactly what the
      player did or asked, in one short sentence. Use only the people and things that
      are given. Never invent a clue, a find or an event. Never add an action, a thought
      or a word for the player."},{"role":"user","content":"Place: A farmyard at dusk.
      A barn, a rusted gate, mud.\nPlayer: I wedge a plank under the gate\nResult:
      it works."},{"role":"assistant","content":"You wedge a plank under the gate.
      The wood bites deep into the mud."},{"role":"user","content":"Place: A hotel
      corridor with a laundry trolley.\nPlayer: I sneak past the maid\nResult: it
      fails."},{"role":"assistant","content":"You try to sneak past the maid, but
      a floorboard groans under your heel."},{"role":"user","content":"Place: A quarry
      office. A safe stands under a calendar.\nPlayer: I go at the safe with my crowbar\nResult:
      show only the effort."},{"role":"assistant","content":"You go at the safe with
      your crowbar, the steel bowing in your hands."},{"role":"user","content":"Place:
      A ferry deck in fog.\nPlayer: I button my coat\nResult: nothing unusual."},{"role":"assistant","content":"You
      button your coat, the fog beading on your sleeves."},{"role":"user","content":"Place:
      A bus depot.\nNolan is wary. Voice: gruff, dry.\nPlayer: Cold night. Do they
      pay you extra for this?\nResult: Nolan answers the stranger."},{"role":"assistant","content":"Nolan
      says, \"Extra? They dock me for the coffee.\""},{"role":"user","content":"Place:
      A bank lobby.\nMrs Abara is friendly. Voice: polite, flustered.\nPlayer: And
      the thief, was he left-handed?\nResult: Mrs Abara cannot or will not say."},{"role":"assistant","content":"Mrs
      Abara says, \"I couldn''t tell you which hand he used.\""},{"role":"user","content":"Place:
      Tamarack Plaza. Ten past one, and sleeting. The drive-up photo booth lies on
      its side in the empty parking lot, thirty feet from its bolts. Snapshots blow
      across the asphalt. A torn power cable jumps and spits in a puddle, and the
      puddle is creeping towards the booth. Someone inside is kicking the door. A
      lone deputy stands by his cruiser, holding a fire extinguisher he has not thought
      of a use for. \"You!\" he shouts. \"There''s a girl in there!\"\nHere: Carla
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nPlayer: I climb the
      lamp post\nResult: it fails."},{"role":"assistant","content":"You try to climb
      the lamp post, but"}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"grammar":"root
      ::= \" \" [A-Za-z'' -]+ \".\"","logit_bias":[[" and",false],[" as",false],["
      but",false],[" when",false],[" while",false],[" before",false],[" mud",false],["
      corridor",false],[" trolley",false],[" floorboard",false],[" fog",false]],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sl"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":2,"predicted_ms":81.849,"predicted_per_token_ms":81.849,"predicted_per_second":12.217620251927329}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ats"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":3,"predicted_ms":163.134,"predicted_per_token_ms":81.567,"predicted_per_second":12.259859992398887}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":4,"predicted_ms":252.887,"predicted_per_token_ms":84.29566666666666,"predicted_per_second":11.863006006635375}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" too"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":5,"predicted_ms":333.304,"predicted_per_token_ms":83.326,"predicted_per_second":12.00105609293618}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" far"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":6,"predicted_ms":413.06,"predicted_per_token_ms":82.612,"predicted_per_second":12.104778966736067}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" apart"}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":7,"predicted_ms":492.776,"predicted_per_token_ms":82.12933333333334,"predicted_per_second":12.175917658327517}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":8,"predicted_ms":572.498,"predicted_per_token_ms":81.78542857142858,"predicted_per_second":12.2271169506269}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798910946,"id":"chatcmpl-n0h2ogAqvSL2zVp3kkTy2Wh7BIuxmI0b","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":656,"total_tokens":665,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":656,"prompt_ms":18411.538,"prompt_per_token_ms":28.066368902439024,"prompt_per_second":35.62983168489238,"predicted_n":9,"predicted_ms":652.607,"predicted_per_token_ms":81.575875,"predicted_per_second":12.258526188042728}}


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
