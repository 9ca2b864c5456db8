# How a small model is asked its two questions. It goes on from worked lines far better than it follows orders.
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
