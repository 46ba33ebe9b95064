import { markerKind } from "../markers";

export default markerKind("end", "stop");
