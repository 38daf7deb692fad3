import { monthName } from "../../../engine/calendar.js";
import { type Id, living } from "../../../engine/cast.js";
import { cashOf, post } from "../../../engine/ledger.js";
import { atMost } from "../../../engine/orders/amounts.js";
import { defineCondition, defineOrder } from "../../../engine/orders/define.js";
import { refuse } from "../../../engine/orders/outcomes.js";
import { sumOfMoney } from "../../../engine/orders/slots.js";
import { capitalised } from "../../../engine/prose.js";
import { isGmsPerson, recipients } from "../../../engine/recipients.js";
import { coins } from "../../../engine/setting.js";
import { creditOf, debtOf, inLots, isDefaulter, lend, reduceDebt } from "./debts.js";
import * as events from "./events.js";
import type { Money } from "./money.js";

export const borrow = defineOrder<Money, { amount: number; most?: boolean }>({
  kind: "borrow",
  timing: "before",
  help: 'Take a loan at interest. In place of a sum you may say "the maximum".',
  form: "borrow {amount}",
  scenery: ["loanshark"],
  cues: [
    "borrow",
    "take a loan",
    "take out a loan",
    "take a credit",
    "credit of {amount}",
    "loan",
    "from loan shark",
    "off loan shark",
    "off loanshark",
    "from loanshark",
    "off shark",
    "advance me {amount}",
    "loan shark for {amount}",
    "from moneylender",
    "from money lender",
    "from shylock",
    "shylock for {amount}",
    "shark for {amount}",
    "moneylender for {amount}",
  ],
  slots: {
    amount: { ...sumOfMoney, required: true },
    most: atMost("amount", creditOf, {
      cues: [
        "to the limit",
        "up to my limit",
        "my limit",
        "to the hilt",
        "full amount",
        "as much as he will lend",
        "as much as they will lend",
        "as much as allowed",
        "everything I can",
        "whatever I can",
      ],
    }),
  },
  adds: true,
  choices: (w, who) => [creditOf(w, who), Math.min(100, creditOf(w, who))].map((amount) => ({ amount })),
  check: (w, who, { amount }) => {
    const { lender, lot, perLevel } = w.tables.loans;
    if (isDefaulter(w, who)) return `${capitalised(lender)} lends nothing to a defaulter. Pay what is overdue first.`;
    const discredit = w.links.discredit?.(who);
    if (discredit) return discredit;
    const credit = creditOf(w, who);
    if (amount > credit) {
      const advice =
        credit > 0 ? `You could borrow ${coins(w, credit)} more.` : "You have had it all, so repay some first.";
      return `${capitalised(lender)} lends at most ${perLevel} for each social level in all. ${advice}`;
    }
    return amount % lot === 0
      ? undefined
      : `${capitalised(lender)} lends only in lots of ${lot}. You could borrow ${inLots(w, amount)}.`;
  },
  each: (w, { who, args }) => lend(w, who, args.amount, events.borrowed),
});

export function wayToRaise(w: Money, who: Id, sum: number): string {
  const credit = creditOf(w, who);
  if (sum <= credit) return `You could borrow ${inLots(w, sum)} first, or spend less.`;
  const lends = credit > 0 ? `would lend you only ${credit} more` : "will lend you no more";
  return `${capitalised(w.tables.loans.lender)} ${lends}, so you must spend less.`;
}

function repayment(w: Money, who: Id, { amount }: { amount?: number }): number {
  return Math.min(amount ?? cashOf(w, who), debtOf(w, who));
}

export const repay = defineOrder<Money, { amount?: number }>({
  kind: "repay",
  timing: "before",
  help: "Pay off loans early. Without a sum, as much as your cash will cover.",
  form: "repay[ {amount}]",
  cues: [
    "repay",
    "pay back",
    "pay off",
    "settle my debt",
    "clear my debt",
    "repay loan",
    "pay back loan",
    "pay off loan",
    "pay debt",
    "repay loan shark",
    "pay loan shark",
    "pay {amount} back",
    "pay {amount} to loan shark",
    "pay {amount} off",
    "settle up",
    "repay all",
    "repay everything",
    "repay in full",
    "repay loan in full",
    "repay all loans",
    "repay all debts",
    "repay all I owe",
    "repay what I owe",
    "repay what I can",
    "repay as much as I can",
    "repay as much as possible",
    "repay max",
    "repay maximum",
    "repay the lot",
    "repay shylock",
    "repay moneylender",
    "pay shylock",
    "pay off all",
    "pay off everything",
    "pay back all",
    "pay back everything",
    "clear all debts",
  ],
  slots: { amount: sumOfMoney },
  adds: true,
  check: (w, who) => {
    if (debtOf(w, who) === 0) return `You owe ${w.tables.loans.lender} nothing. To pay another player, use "give".`;
    return cashOf(w, who) === 0 ? "You have no cash to repay with." : undefined;
  },
  caution: (w, who, { amount }) => {
    const debt = debtOf(w, who);
    if (amount === undefined)
      return debt > cashOf(w, who)
        ? `You owe ${coins(w, debt)}, more than you have, so this may take all your cash. Name a sum to keep some back.`
        : undefined;
    return debt > 0 && amount > debt
      ? `You owe only ${coins(w, debt)}, and no more than you owe will be paid.`
      : undefined;
  },
  cost: repayment,
  each: (w, { who, args }) => {
    const amount = repayment(w, who, args);
    post(w, who, { cash: -amount }, events.repaid, null);
    reduceDebt(w, who, amount);
  },
});

function spareCash(w: Money, who: Id): number {
  return Math.max(0, cashOf(w, who) - debtOf(w, who));
}

export function whyNotGive(w: Money, who: Id, amount: number): string | undefined {
  const from = w.giftsFrom[who];
  if (from && w.month < from)
    return `You follow a character who died, and can give no money away until ${monthName(from)}.`;
  const debt = debtOf(w, who);
  const spare = spareCash(w, who);
  if (amount <= spare) return undefined;
  return `${debt > 0 ? `A debtor may give only what he has above his debt of ${debt}. ` : ""}You have ${coins(w, spare)} left to give.`;
}

export const give = defineOrder<Money, { amount: number; to: Id; most?: boolean }>({
  kind: "give",
  timing: "before",
  help: "Give or lend money to another character. Nobody enforces repayment.",
  form: "give {amount} to {to}",
  cues: [
    "give",
    "lend",
    "gift",
    "loan",
    "pay",
    "transfer",
    "send",
    "hand over",
    "slip",
    "donate",
    "present",
    "hand {to} {amount}",
    "hand {amount} to {to}",
    "pass {amount} to {to}",
  ],
  slots: {
    amount: { ...sumOfMoney, required: true },
    to: { type: "name", names: recipients, required: true, cues: ["to {}"] },
    most: {
      ...atMost("amount", spareCash, {
        cues: ["all my cash", "all my money", "everything I have", "all I have", "all spare cash"],
      }),
      seldom: true,
    },
  },
  adds: true,
  about: ({ to }) => to,
  choices: (w, who) => living(w).flatMap((to) => (to === who ? [] : [{ amount: 10, to }])),
  check: (w, who, { amount, to }) => (to === who ? "You cannot give money to yourself." : whyNotGive(w, who, amount)),
  together: (w, gifts) => {
    // Every purse is opened before any is filled, so that no gift depends on whose was handled first.
    for (const gift of gifts) {
      const reason = whyNotGive(w, gift.who, gift.args.amount);
      const { to, amount } = gift.args;
      // One who is not in the cast is told of by the name that is given.
      const data = { to: (isGmsPerson(to) && recipients.label(w, to)) || to };
      if (reason) refuse(w, gift, reason);
      else post(w, gift.who, { cash: -amount }, events.gave, data);
    }
    for (const { who, args, outcome } of gifts) {
      if (outcome === "done" && !isGmsPerson(args.to))
        post(w, args.to, { cash: args.amount }, events.received, { from: who });
    }
  },
});

export const hasCash = defineCondition<Money, { amount: number }>({
  kind: "cash",
  form: "I have at least {amount} in cash",
  opposite: "I have less than {amount} in cash",
  cues: [
    "cash",
    "money",
    "funds",
    "purse",
    "have {amount}",
    "got {amount}",
    "afford {amount}",
    "{amount} left",
    "I am {amount}",
  ],
  slots: { amount: { ...sumOfMoney, required: true } },
  holds: (w, who, { amount }) => cashOf(w, who) >= amount,
});

export const isInDebt = defineCondition<Money>({
  kind: "in-debt",
  form: "I am in debt",
  opposite: "I am not in debt",
  cues: ["in debt", "owe anything", "owe money", "have debts", "have a loan", "any debt"],
  slots: {},
  holds: (w, who) => debtOf(w, who) > 0,
});
