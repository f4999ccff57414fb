export const activityEvent = 'trellis-activity';

/** Puts off the idle timeout for work that moves neither pointer nor keys, such as watching a video. */
export const noteActivity = () => void window.dispatchEvent(new Event(activityEvent));
