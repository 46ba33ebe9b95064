import { markerKind } from "../markers";

export default markerKind("else", "code-branch");
