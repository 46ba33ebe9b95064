// The writer's jobs that only a fight makes. They load with the first one.
export { admitLatecomers, runClocks } from "./clock";
export { letterMonsters } from "./letters";
export { openFights } from "./opening";
export { changePhases } from "./phases";
export { noteClaims, paySpoils, shakeMorale } from "./spoils";
