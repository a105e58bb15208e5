import { useContext } from 'preact/hooks';
import { CALL_MS, type RoomState, type SeatState } from '../../../protocol/messages';
import { Button } from '../../../ui/buttons';
import { Screen, ScreenContext } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { useSecondsSince } from '../use-seconds-since';
import { Name } from './name';

interface CallProps {
  room: RoomState | null;
  /** Null once nobody waits any more. */
  caller: SeatState | null;
  isInQueue: boolean;
  onAccept: () => void;
}

/**
 * Comes up in the middle of another game, so for its first second it answers to nothing. It never closes by itself:
 * a tap on its way to a button would land on the field.
 */
export function CallScreen({ room, caller, isInQueue, onAccept }: CallProps) {
  const { queue: text, lobby, levels } = words.value;
  const { close } = useContext(ScreenContext);
  const seconds = useSecondsSince(caller?.nickname);
  const isReady = seconds > 0;
  const whenReady = (act: () => void) => () => isReady && act();
  const kind = isReady ? 'call' : 'call arriving';
  if (!caller || !room) {
    const footer = <Button onClick={whenReady(close)}>{words.value.menu.continue}</Button>;
    return (
      <Screen title={text.missed} kind={kind} footer={footer} onClose={whenReady(close)}>
        <p role="alert">{isInQueue ? text.stillSearching : text.left}</p>
      </Screen>
    );
  }
  const footer = (
    <>
      <Button onClick={whenReady(close)}>{words.value.guest.notNow}</Button>
      <Button kind="primary" autofocus onClick={whenReady(onAccept)}>
        {words.value.guest.play}
      </Button>
    </>
  );
  return (
    <Screen title={text.found[room.kind]} kind={kind} footer={footer} onClose={whenReady(close)}>
      <div class="space-between">
        <Name {...caller} />
        <b class="accent">
          {lobby.kinds[room.kind]} · {levels[room.level]}
        </b>
      </div>
      <p class="note">
        {text.kept} <span role="timer">{text.answerIn(Math.max(0, CALL_MS / 1000 - seconds))}</span>
      </p>
    </Screen>
  );
}
