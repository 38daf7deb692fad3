import { describe, expect, test } from "vitest";
import { BECALMED, gazetteOf, inPort, inSpring, quietPatrol, stranded } from "../../support/sea.js";

const dog = { brotherhood: "Sea Dogs" };
const head = { ...dog, post: "Captain", head: true, cash: 3000 };
const JOIN = "join Sea Dogs";

describe("a Head who is a player", () => {
  test("admits or turns away without a roll, and leaves the rest to the die", () => {
    const month = inPort({ Henry: head, Jack: {}, Anne: {}, Mary: {} }).play(
      { Henry: "admit Jack\nturn away Anne", Jack: JOIN, Anne: JOIN, Mary: JOIN },
      { application: [8] },
    );
    expect(["Jack", "Anne", "Mary"].map((name) => month.show(name).post)).toEqual(["Crewhand", null, "Crewhand"]);
    expect(month.news()).toContain("Henry has taken Jack into the Sea Dogs, as a Crewhand.");
    expect(month.news()).toContain("Henry, as Head of the Sea Dogs, has turned Anne away.");
  });

  test.each([
    ["accept Jack into the brotherhood", "Crewhand"],
    ["I accept Jack's application", "Crewhand"],
    ["reject Jack's application", null],
    ["refuse Jack's application", null],
  ])("may write %j", (Henry, post) => {
    const month = inPort({ Henry: head, Jack: {} }).play({ Henry, Jack: JOIN });
    expect([month.show("Jack").post, month.events("hearing")]).toEqual([post, []]);
  });

  test("is told when he both admits a man and turns him away", () => {
    const month = inPort({ Henry: head, Jack: {} }).play({ Henry: "admit Jack\nturn away Jack", Jack: JOIN });
    expect(month.show("Jack").post).toBe("Crewhand");
    expect(month.setbacks("Henry")).toContain("You have also ordered to admit Jack");
  });

  test("PR-BROTHER-04 cannot waive the least social level, or speak for another brotherhood", () => {
    const month = inPort({ Henry: head, Jack: { sl: 2 }, Anne: {} }).play(
      { Henry: "admit Jack\nadmit Anne", Jack: JOIN, Anne: "join Scurvy Crew" },
      { application: 4 },
    );
    expect([month.show("Jack").post, month.show("Anne").post]).toEqual([null, null]);
  });

  test("PR-BROTHER-08 dismisses his own NPCs without a roll, and nobody can go over his head", () => {
    const month = inPort({ Henry: head, Jack: dog }, { dice: { muster: 6 } }).play({
      Henry: "dismiss the carpenter",
      Jack: "oust doctor, through the head",
    });
    expect(month.events("hearing")).toEqual([]);
    expect(month.news()).toContain("Henry has had enough of a Carpenter of the Sea Dogs and has put him ashore.");
    expect(month.setbacks("Jack")).toContain("The Head of the Sea Dogs is a player");
    expect(gazetteOf(month)).toContain(
      "Captain Henry (Head), Crewhand Jack | Lieutenant, Navigator, Doctor, 2 Gunners, 3 Bosuns | Carpenter, Bosun, 9 Crewhands",
    );
  });

  test("PR-APPOINT-02 gives his brotherhood's appointments without a roll, to a man who meets their needs", () => {
    const month = inPort({ Henry: head, Jack: { ...dog, post: "Bosun" }, Anne: dog }).play({
      Henry: "appoint Jack\nappoint Anne",
      Jack: "apply for Brotherhood Clerk",
      Anne: "apply for Harbour Pilot",
    });
    expect([month.show("Jack").appointment, month.show("Anne").appointment]).toEqual(["Brotherhood Clerk", null]);
    expect([month.cash("Jack", "appointments"), month.status("Jack", "appointments")]).toEqual([25, 4]);
    expect(month.events("hearing")).toEqual([]);
  });

  test("wins an award for a further promotion", () => {
    const month = inSpring({ Henry: { ...head, sailing: 10 } }).play({}, quietPatrol({ "promotion/": 6 }));
    expect(month.show("Henry")).toMatchObject({ head: true, awards: 1 });
  });

  test("is Head no longer once he changes brotherhood", () => {
    const month = inPort({ Henry: head }).play({ Henry: "join Salty Brethren" }, { application: 8 });
    expect(month.show("Henry")).toMatchObject({ brotherhood: "Salty Brethren", post: "Crewhand", head: false });
  });
});

describe("founding a brotherhood", () => {
  const FOUND = "found brotherhood, enemies Scurvy Crew and Slaughterers";
  const HERONS = `${FOUND}, called Night Herons`;

  test("PR-BROTHER-03 a Head founds one for 2000, on rank 5 terms, and others can join it", () => {
    const month = inPort({ Henry: head, Jack: { sl: 2 }, Anne: { brotherhood: "Scurvy Crew" }, Ned: { sl: 1 } }).play(
      { Henry: HERONS, Jack: HERONS },
      BECALMED,
    );
    expect(month.show("Henry")).toMatchObject({ brotherhood: "Night Herons", post: "Captain", head: true });
    expect([month.cash("Henry", "brotherhoods.heads"), month.cash("Henry", "brotherhoods.pay")]).toEqual([-2000, 16]);
    expect(month.status("Henry", "brotherhoods")).toBe(7);
    expect(month.news()).toMatch(/Staying in port in June 1680: the [^.]* \(Night Herons\)\./);
    expect(month.setbacks("Jack")).toContain("Only the Head");
    expect(gazetteOf(month)).toContain(
      "The Night Herons: rank 5, open from social level 2, at feud with the Scurvy Crew and the Slaughterers.",
    );
    const join = "join Night Herons";
    const next = (application: number) =>
      month.rule("Jack", { sl: 2 }).play({ Jack: join, Anne: join, Ned: join }, { application });
    expect([next(3).show("Jack").brotherhood, next(2).show("Jack").brotherhood]).toEqual(["Night Herons", null]);
    expect(next(3).setbacks("Anne")).toContain("enemies");
    expect(next(3).setbacks("Ned")).toContain("need social level 2");
  });

  test("PR-BROTHER-03 it takes the whole 2000, in hand", () => {
    const founds = (cash: number) =>
      inPort({ Henry: { ...head, cash } })
        .play({ Henry: FOUND })
        .show("Henry").brotherhood;
    expect([founds(2000), founds(1999)]).toEqual(["Henry's Company", "Sea Dogs"]);
  });

  test("its name is taken without quotation marks, spare spaces or a full stop", () => {
    const month = inPort({ Henry: head }).play({ Henry: `${FOUND}, called "The Night   Herons".` });
    expect(month.show("Henry").brotherhood).toBe("Night Herons");
  });

  test.each([
    "found brotherhood called Night Herons, enemies Scurvy Crew and Slaughterers",
    "Found a brotherhood named The Night Herons with enemies Scurvy Crew and Slaughterers.",
    'found brotherhood called "Night Herons" (enemies: Scurvy Crew, Slaughterers)',
    'found brotherhood "Night Herons", enemies Scurvy Crew and Slaughterers',
    "set up brotherhood Night Herons against the Scurvy Crew and the Slaughterers",
  ])("the name may come before the enemies: %s", (Henry) => {
    expect(gazetteOf(inPort({ Henry: head }).play({ Henry }))).toContain(
      "The Night Herons: rank 5, open from social level 2, at feud with the Scurvy Crew and the Slaughterers.",
    );
  });

  test("once the enemies are given, its name may hold any word", () => {
    const month = inPort({ Henry: head }).play({ Henry: `${FOUND}, called Against the Wind` });
    expect(month.show("Henry").brotherhood).toBe("Against the Wind");
  });

  test("house rules cannot later add a brotherhood of the same name", () => {
    const { ruleset, state } = inPort({ Henry: head }).play({ Henry: HERONS });
    const herons = "{ sl: 1, rank: 5, ship: Heron, enemies: [], modifiers: { death: 0, courage: 0, promotion: 0 } }";
    expect(stranded({ ruleset, state }, `brotherhoods: { Night Herons: ${herons} }`)).toContain("A player has founded");
  });

  test("his old ship finds a captain, and his new one sails in spring with no modifiers", () => {
    const month = inSpring({ Henry: { ...head, sailing: 1 } }).play({ Henry: HERONS }, quietPatrol());
    expect(month.events("command-taken")).toMatchObject([{ data: { brotherhood: "Sea Dogs" } }]);
    // Over 9, 9 and 11, with only a captain's +2 and -2.
    expect(month.events("personal-outcome").map(({ data }) => data.needed)).toEqual([12, 10, 14]);
  });

  test("two founders who choose one name both keep their money", () => {
    const month = inPort({ Henry: head, Zeb: { ...head, brotherhood: "Keel Haulers" } }).play({
      Henry: HERONS,
      Zeb: HERONS.toLowerCase(),
    });
    for (const name of ["Henry", "Zeb"]) expect(month.setbacks(name)).toContain("Another founder chose the same name");
    expect(month.cash("Henry", "brotherhoods.heads")).toBe(0);
  });

  test.each([
    ["found brotherhood", "needs 2 enemies"],
    ["found brotherhood, enemies Scurvy Crew", "needs 2 enemies"],
    ["found brotherhood called Red Hand, enemies Scurvy Crew and the Navy", "Check its enemies"],
    [`${FOUND}, called constructor`, "will not do"],
    [`${FOUND}, called 1680`, "will not do"],
    ...["the sea dogs", "Seadogs", "Sailor", "Bosun", "Harbour Master", "Henry"].map((name) => [
      `${FOUND}, called ${name}`,
      "is taken",
    ]),
  ])('"%s" is refused', (Henry, reason) => {
    expect(inPort({ Henry: head }).play({ Henry }).setbacks("Henry")).toContain(reason);
  });
});
