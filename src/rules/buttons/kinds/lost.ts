import { markerKind } from "../markers";

export default markerKind("lost", "skull");
