export { Frame } from "./Frame";
export { SeatBadges } from "./SeatBadges";
