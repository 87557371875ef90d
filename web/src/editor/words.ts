import { translator } from "../text";
import type texts from "../texts/en/editor/editor.json";

export const words = translator<keyof typeof texts>("editor");
