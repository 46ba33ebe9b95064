import { markerKind } from "../markers";

export default markerKind("won", "trophy");
