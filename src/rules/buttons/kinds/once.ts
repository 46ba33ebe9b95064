import { markerKind } from "../markers";

export default markerKind("once", "1");
