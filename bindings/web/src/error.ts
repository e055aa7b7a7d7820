export type ErrorCode = "badArgument" | "badFile" | "outOfMemory" | "internal";

/** The call that threw this has changed nothing. */
export class ScarpError extends Error {
  override readonly name = "ScarpError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
