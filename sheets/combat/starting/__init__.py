"""Where people start and end effects: buttons, dialogs, and the chips of a roll."""
