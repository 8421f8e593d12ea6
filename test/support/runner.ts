/**
 * Call before work that may block for a minute. The test runner fails a worker whose message to it
 * goes unanswered for that long, so this lets the answers in.
 */
export const hearRunner = () => new Promise((done) => setTimeout(done, 3000));
