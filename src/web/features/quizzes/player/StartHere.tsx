import { useEffect, useRef, type ReactNode } from 'react';
import classes from '../quiz.module.css';

/** Takes the focus when it appears, since the button that led here has gone or now means something else. */
export function StartHere({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), []);
  return (
    <div ref={element} tabIndex={-1} className={classes.start}>
      {children}
    </div>
  );
}
