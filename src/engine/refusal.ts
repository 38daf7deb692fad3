/** A user's mistake. Its message is shown as it stands, never with a stack trace. */
export class Refusal extends Error {
  override name = "Refusal";
}
