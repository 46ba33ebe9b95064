import { markerKind } from "../markers";

export default markerKind("fail", "xmark");
