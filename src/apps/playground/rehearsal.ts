/**
 * A browser runs code several times slower until it has seen that code at work, and a crowd's
 * landing is both the stepped solver's first work and its hardest. So a small crowd lands first, unseen.
 */
import { Timeline } from '../../notebook/playback/timeline.ts';
import { withPour } from './edits.ts';
import { sceneWorld, type SceneWorld } from './scene-world.ts';

const ROOM = { width: 1.5, height: 1.2, restitution: 0.5, friction: 0.1, balls: [] };
const BALLS = 300;
const SECONDS = 1;
const SLICE = 1 / 480;
/** A scene with fewer balls lands quickly enough unrehearsed. */
const SMALLEST_CROWD = 1000;

/** Returns a function that rehearses a little for a scene of so many balls, and says whether there is more to do. */
export function landingRehearsal(): (ballCount: number) => boolean {
  let timeline: Timeline<SceneWorld> | undefined;
  return (ballCount) => {
    if (ballCount < SMALLEST_CROWD) return false;
    timeline ??= new Timeline(
      sceneWorld(withPour(ROOM, BALLS), () => 0),
      SECONDS,
    );
    if (timeline.time < SECONDS) timeline.seek(timeline.time + SLICE);
    return timeline.time < SECONDS;
  };
}
