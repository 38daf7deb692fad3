import type { GameRoute } from "../route.js";
import type { GameVisit } from "../site.js";
import { amend, amendPage, tryAmendment } from "./amending.js";
import { characterPage, handOverTo, linkFor, revokeFor, ruleOn, standIn } from "./character.js";
import { answer, deskPage, exportFile, resumeGame } from "./desk.js";
import { draftPage, draftReportPage, publish, run } from "./draft.js";
import { changeHouse, housePage } from "./house.js";
import { addBots, addNpc, admit, decline, importRoster, invite, linkForGm, playersPage, revokeGms } from "./players.js";
import { acceptLetter, discardLetter, dropLetter, postPage, retryLetter } from "./post.js";
import { censor, rulingsPage, takeBack, writeNarrative } from "./rulings.js";
import { changeSchedule, extend, pause, schedulePage, unschedule } from "./schedule.js";

export const GM_ROUTES: readonly GameRoute<GameVisit>[] = [
  { get: "", view: deskPage },
  { post: "/answers/:who/:item", change: answer, back: deskPage },
  { post: "/resume", change: resumeGame, back: deskPage, anyMonth: true },
  { get: "/export", view: exportFile },

  { get: "/draft", view: draftPage },
  { get: "/draft/:who", view: draftReportPage },
  { post: "/run", change: run, back: deskPage },
  { post: "/publish", change: publish, back: deskPage, anyMonth: true },

  { get: "/players", view: playersPage },
  { post: "/players", change: invite, back: playersPage, anyMonth: true },
  { post: "/applications/:id/admit", change: admit, back: playersPage, anyMonth: true },
  { post: "/applications/:id/decline", change: decline, back: playersPage, anyMonth: true },
  { post: "/bots", change: addBots, back: playersPage, anyMonth: true },
  { post: "/npcs", change: addNpc, back: playersPage, anyMonth: true },
  { post: "/roster", change: importRoster, back: playersPage, anyMonth: true },
  { post: "/link", change: linkForGm, back: playersPage, anyMonth: true },
  { post: "/revoke", change: revokeGms, back: playersPage, anyMonth: true },

  { get: "/characters/:who", view: characterPage },
  { post: "/characters/:who/ruling", change: ruleOn, back: characterPage },
  { post: "/characters/:who/link", change: linkFor, back: characterPage, anyMonth: true },
  { post: "/characters/:who/revoke", change: revokeFor, back: characterPage, anyMonth: true },
  { post: "/characters/:who/handover", change: handOverTo, back: characterPage, anyMonth: true },
  { post: "/characters/:who/bot", change: standIn, back: characterPage },

  { get: "/rulings", view: rulingsPage },
  { post: "/narratives", change: writeNarrative, back: rulingsPage },
  { post: "/press/:who/:item", change: censor, back: rulingsPage },
  { post: "/log/:number/withdraw", change: takeBack, back: rulingsPage },

  { get: "/schedule", view: schedulePage },
  { post: "/schedule", change: changeSchedule, back: schedulePage, anyMonth: true },
  { post: "/schedule/extend", change: extend, back: schedulePage },
  { post: "/schedule/pause", change: pause, back: schedulePage, anyMonth: true },
  { post: "/schedule/clear", change: unschedule, back: schedulePage, anyMonth: true },

  { get: "/mail", view: postPage },
  { post: "/mail/held/:id/accept", change: acceptLetter, back: postPage },
  { post: "/mail/held/:id/discard", change: discardLetter, back: postPage, anyMonth: true },
  { post: "/mail/unsent/:id/retry", change: retryLetter, back: postPage, anyMonth: true },
  { post: "/mail/unsent/:id/drop", change: dropLetter, back: postPage, anyMonth: true },

  { get: "/amend", view: amendPage },
  { post: "/amend/preview", view: tryAmendment, back: amendPage },
  { post: "/amend", change: amend, back: amendPage },
  { get: "/house", view: housePage },
  { post: "/house", change: changeHouse, back: housePage },
];
