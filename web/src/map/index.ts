export { Piece } from "../ui";
export { linkKey, placesByName, regionColour } from "./atlas";
export { BoardMap } from "./BoardMap";
export { City } from "./City";
export { Links } from "./Links";
export { NamePlate } from "./NamePlate";
export { RegionPicker } from "./RegionPicker";
export type { Atlas, Box, Link, Place, Point, Region } from "./types";
