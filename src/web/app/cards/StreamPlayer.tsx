import type { PlayerProps } from '#web/entities/card/kinds.ts';
import RecordingPlayer from '#web/features/learning/RecordingPlayer.tsx';
import { LiveView } from '#web/features/live/LiveView.tsx';
import { PastStream } from '#web/features/live/PastStream.tsx';
import { useStream } from '#web/features/live/use-stream.ts';
import { Loaded } from '#web/ui/states.tsx';

export default function StreamPlayer(props: PlayerProps) {
  const { card } = props;
  return (
    <Loaded query={useStream(card.id)}>
      {(stream) =>
        stream.status === 'past' ? (
          <PastStream card={card} stream={stream} player={<RecordingPlayer {...props} />} />
        ) : (
          <LiveView card={card} stream={stream} />
        )
      }
    </Loaded>
  );
}
