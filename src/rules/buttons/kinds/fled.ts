import { markerKind } from "../markers";

export default markerKind("fled", "person-running");
