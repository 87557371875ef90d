import { translator } from "../text";
import type texts from "../texts/en/study/study.json";

export const words = translator<keyof typeof texts>("study");
