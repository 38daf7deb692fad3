import { test } from "vitest";
import { expectMonthlyRates, expectSailingRates, expectSpringSurvival, FAIR_WINDS } from "../../support/sea-rates.js";

const TRIALS = process.env.SOAK === "short" ? 4000 : 50_000;

test("deaths and prizes come at the rates of the tables", () => expectMonthlyRates(TRIALS));
test("ships sail at the rates of the rules", () => expectSailingRates(TRIALS / 5));
test("springs are survived at the rates quoted", () => expectSpringSurvival(TRIALS / 5));
test("and so they are under fair winds", () => expectSpringSurvival(TRIALS / 5, FAIR_WINDS));
