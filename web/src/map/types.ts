/** An atlas says where everything on a board is drawn. The server lays it out; one unit is about one pixel on a laptop. */

/** A rectangle, by its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A city of Power Grid or a site of Future Energy. Its links meet at `x`, `y`. */
export interface Place extends Point {
  name: string;
  /** The id of its region. Future Energy's start site has none. */
  region: string | null;
  /** All the room that is its own: no other place and no link's cost comes into it. */
  box: Box;
  /** The part of `box` for the name. */
  plate: Box;
  /** The part of `box` for the three slots, or for the tile and the pieces. */
  body: Box;
  /** The name as it is printed, which shortens a very long one, and the width that it is set to. */
  text: string;
  text_width: number;
  /** The code of a rule of its own. */
  mark: string | null;
}

export interface Link {
  /** The names of its ends, in the order of `path`. */
  ends: [string, string];
  path: string;
  /** Null in Future Energy. */
  cost: number | null;
  /** A free spot on the path, for the cost or a marker. */
  label: Box;
}

export interface Region {
  id: string;
  /** Which of the twelve tints it has, from 0. */
  tint: number;
  /** Its outline, to be clipped to the atlas's `home`. */
  path: string;
  /** A free spot for its name, if there is one. */
  label: Box | null;
}

export interface Atlas {
  /** Places and links lie within the frame. The land goes on well beyond it. */
  frame: Box;
  /** The countries that the board is about, and the others. */
  home: string;
  land: string;
  lakes: string;
  /** Only those in play, as are the places and links. */
  regions: Region[];
  places: Place[];
  links: Link[];
  /** Pairs joined at no cost that share all their other links. Each of those is drawn once, to the nearer twin. */
  twins: [string, string][];
  compass: Point | null;
}
