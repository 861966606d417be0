# Several people can share one browser, each with a profile under their own name.
pupils.offer: If several people share this device, each can have their own progress and games.
# A button that opens the list of profiles.
pupils.open: Pupils on this device
pupils.title: Who is learning?
# The header's button, for screen readers. {name} is the present pupil's.
pupils.switch: "{name}: change pupil"
# Stands for the name of whoever used the browser before there were names.
pupils.unnamed: First pupil
# Stands for the name of a pupil whose file has none.
pupils.from-file: Pupil from a file
pupils.add.label: A new pupil's name
pupils.add: Add
pupils.added: "{name} has been added. Choose a name to start."
pupils.edit: Edit
pupils.edit.label: Edit {name}
pupils.name: Name
pupils.name.missing: Type a name first.
pupils.name.taken: There is already a pupil called {name}. Add an initial, or choose another name.
pupils.rename: Rename
pupils.save: Save to a file
pupils.load: Load a pupil from a file
pupils.loaded: The work of {name} has been loaded under that name.
pupils.merge.question: This file has no name in it. Add it to the work of {name}? If it is somebody else's, load it under “Pupils on this device”.
pupils.remove: Remove
pupils.remove.question: Remove {name}?
pupils.remove.warning: All of this pupil's progress, puzzles and games on this device will be deleted. This cannot be undone.
pupils.not-kept: This browser could not store it. Its storage may be full or switched off.
