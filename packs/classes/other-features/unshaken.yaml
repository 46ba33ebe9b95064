name: Unshaken
type: feature
icon: templar-shield white
description: >-
  You have already decided not to run, which saves time. You gain +1 to all saves, and a further +2 against fear.
system:
  modifiers: [{ stat: save, value: 1 }, { stat: fearSave, value: 2 }]
