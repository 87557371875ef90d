import { loadPart } from "../text";
import type { Family, StudyParts } from ".";

const modules = import.meta.glob<Family>("../*/family.tsx", { import: "default" });
const studies = import.meta.glob<StudyParts>("../*/study/index.tsx", { import: "default" });

export async function loadStudyParts(name: string): Promise<StudyParts | null> {
  return (await studies[`../${name}/study/index.tsx`]?.()) ?? null;
}

/** Fetches a family's code and texts, the first time that they are needed. */
export async function loadFamily(name: string): Promise<Family> {
  const module = modules[`../${name}/family.tsx`];
  if (!module) throw new Error(`This page has no table for ${name}`);
  const [family] = await Promise.all([module(), loadPart(name)]);
  return family;
}
