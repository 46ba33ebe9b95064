import { markerKind } from "../markers";

export default markerKind("pass", "check");
