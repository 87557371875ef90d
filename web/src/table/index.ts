export { Frame, SeatBadges } from "./Frame";
