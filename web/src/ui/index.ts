export { Button, classes } from "./Button";
export { confirm, Dialog } from "./Dialog";
export { Check, NumberField, numbersIn, Select, TextField } from "./Fields";
export { Icon, type IconName } from "./Icon";
export { COLOURS, Mark, Piece, PlayerName } from "./Mark";
export { announce, toast } from "./notices";
export { guardPress } from "./presses";
export { useMedia } from "./store";
export { Tabs } from "./Tabs";
