import type { Appointments } from "../../rules/appointments/index.js";
import type { BawdyHouse } from "../../rules/bawdy-house/index.js";
import type { Bribes } from "../../rules/bribes/index.js";
import type { Exercise } from "../../rules/exercise/index.js";
import type { Favours } from "../../rules/favours/index.js";
import type { Medicine } from "../../rules/medicine/index.js";
import type { Pistols } from "../../rules/pistols/index.js";
import type { Seamanship } from "../../rules/seamanship/index.js";
import type { StandIns } from "../../rules/stand-ins/index.js";
import type { Support } from "../../rules/support/index.js";
import type { Toadying } from "../../rules/toadying/index.js";
import type { Duelling } from "./duelling.js";
import type { Seafaring } from "./seafaring.js";

/** All that the subjects keep and ask, so that a missing table or link does not compile. */
export type PortRoyale = StandIns &
  Support &
  Toadying &
  BawdyHouse &
  Exercise &
  Pistols &
  Medicine &
  Seamanship &
  Favours &
  Bribes &
  Appointments &
  Duelling &
  Seafaring;
