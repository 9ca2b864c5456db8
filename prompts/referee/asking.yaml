# How a small model is asked its questions. It goes on from worked lines far better than it follows orders.
task: Say what each action calls for, and whether its circumstances make it easy or hard.
no_roll: safe, everyday actions
method: "Calls for:"
difficulty: That makes it
circumstances:
  - [I force the door. It is plywood and the hinges are loose., easy]
  - [I sneak past the guard. He is wide awake and the floor creaks., hard]
  - [I talk her into helping. She blames you for her brother's arrest., hard]
  - [I shoot the parked truck from across the street., easy]
  - [I swim the strait at night with my hands tied., hard]
  - [I fix the radio. You have the manual and all evening., easy]
  - [I bluff the sleepy new clerk., easy]
  - [I catch the thief. You are limping and she has a bicycle., hard]
reading: A player in a role-playing game types a line. Choose the option that says what they mean.
labels:
  look: Look at {}
  take: Pick up {}
  chat: Talk to {} about something else
  roll: Some other risky act
  allow: Some other harmless act
  go: Go somewhere else
  meet: Find someone new to talk to
readings:
  - [I jam a crowbar in by the hinges and heave, [Crack the safe, Look at the safe, Some other risky act], A]
  - - Love the hat, Doc. Where'd you get it?
    - [Ask Dr Amin where he was, Ask Dr Amin about himself, Talk to Dr Amin about something else]
    - C
  - ["how deep does that well go?", [Climb down the well, Look at the well], B]
  - [I cut the boat loose so nobody can follow us, [Row the boat across, Some other risky act, Some other harmless act], B]
  - - So nobody heard the dogs that night?
    - [Ask Greta about her son, Ask Greta about the night of the fire, Talk to Greta about something else]
    - B
  - [I sit on the crate and retie my boots, [Search the crates, Some other risky act, Some other harmless act], C]
  - ["Open that gate, or your boss hears about the bottle", [Threaten the watchman, Talk to Pike about something else], A]
  - ["Was he in any trouble at work?", [Ask Greta about her son's job, Talk to Greta about something else], A]
  - ["Does your brother own a truck?", [Ask Greta about her car, Talk to Greta about something else], B]
