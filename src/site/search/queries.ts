/** Turns what a reader types into the words that might find it. */
import { closest, distance } from 'fastest-levenshtein';

/** Words that only make a search a question. */
const FILLER = new Set(
  `a an and are at be calculate can do does doesnt dont equation for formula from get go goes going how i in is it its
  keep keeps make my of off on should the to towards what whats when why with wont`.split(/\s+/),
);

/** The site's own words for things that game programmers and students call something else. */
const SYNONYMS: [theirs: RegExp, ours: string[]][] = [
  [/^(enem(y|ies)|npcs?|monsters?|mobs?|zombies?|homing|follow(s|er|ing)?|seek)$/, ['chaser']],
  [/^(bullets?|ccd|raycast)$/, ['tunnel', 'ball']],
  [/^projectiles?$/, ['tunnel']],
  [/^(ballistics?|trajector(y|ies))$/, ['parabola']],
  [/^(player|character|object|rigidbody(2d)?|entity)$/, ['ball', 'sprite']],
  [/^(vibrat|flicker|twitch|wobbl|stutter|trembl|shak|jiggl)\w*$/, ['jitter', 'shakes']],
  [/^(clip(s|ping)?|phas(es|ing)|penetrat\w+)$/, ['sinks', 'through']],
  [/^(ground|platform|terrain)$/, ['floor']],
  [/^(delta(time)?|fixedupdate|fps|framerate|lag)$/, ['timestep', 'dt', 'frame rate']],
  [/^(bounciness|elasticity|bouncy|cor)$/, ['restitution']],
  [/^(lerp|tween|smoothing)$/, ['ease', 'blend']],
  [/^(aim(s|ing)?|lookat|facing)$/, ['atan2', 'turn']],
  [/^rotat(es?|ing)$/, ['rotation']],
  [/^through$/, ['sinks']],
  [/^(hitbox|collider)s?$/, ['collision', 'radius']],
  [/^(stuck|glued|sticky)$/, ['stick']],
  [/^(suika|watermelon)$/, ['merge']],
  [/^(monitor|display)s?$/, ['screen']],
  [/^(mouse|cursor)$/, ['pointer', 'target']],
  [/^velocit(y|ies)$/, ['speed']],
  [/^(angular|rotational|torque)$/, ['spin']],
  [/^conserv\w+$/, ['total', 'kept']],
  [/^(suvat|kinematics?|freefall)$/, ['falling']],
  [/^resistance$/, ['drag']],
  [/^gravitational$/, ['gravity']],
  [/^(in)?elastic$/, ['restitution', 'bounciness']],
  [/^slip(s|ping)?$/, ['sliding']],
  [/^(inclin\w+|planes?|wedges?)$/, ['slope', 'ramp']],
  [/^(plinko|pachinko|peggle|pinball)$/, ['pegs']],
  [/^(arkanoid|pong|racquet|flippers?)$/, ['paddle', 'table tennis']],
  [/^ping$/, ['table tennis']],
  [/^(billiards?|carrom)$/, ['snooker']],
  [/^(curveballs?|swerve)$/, ['magnus']],
  [/^(parachutes?|skydiv\w+)$/, ['terminal']],
  [/^(juic[ey]|squish\w*|softbody|deform\w*)$/, ['squash']],
  [/^center$/, ['centre']],
];

const MOST_WORDS = 12;

export interface Term {
  typed: string;
  /** What to look for, the reader's own word first. Empty if the site has nothing like it. */
  choices: string[];
  /** The site's word that stands in for one that seems misspelt. */
  respelt?: string;
}

export const stemOf = (word: string): string => word.replace(/(?<=.{3})(e?s|ed|ing|e)$/, '');

const lettersOf = (word: string) => [...word].sort().join('');

function respell(typed: string, vocabulary: string[]): string | undefined {
  const alike = vocabulary.filter((word) => word[0] === typed[0]);
  const swapped = alike.find(
    (word) => distance(typed, word) === 2 && lettersOf(word) === lettersOf(typed),
  );
  const nearest = closest(typed, alike);
  return nearest && distance(typed, nearest) <= (typed.length - 1) / 4 ? nearest : swapped;
}

/** Pagefind shortens a word until something matches, so it is given only words that the site has. */
function termFor(typed: string, vocabulary: string[]): Term {
  const synonyms = SYNONYMS.find(([theirs]) => theirs.test(typed))?.[1] ?? [];
  const stem = stemOf(typed);
  if (/\P{L}/u.test(typed) || vocabulary.some((word) => word.startsWith(stem)))
    return { typed, choices: [typed, ...synonyms] };
  const respelt = synonyms.length ? undefined : respell(typed, vocabulary);
  return { typed, choices: respelt ? [respelt] : synonyms, respelt };
}

/** A search in quotes is one term, left as it is. */
export function termsOf(search: string, vocabulary: string[]): Term[] {
  const typed = search.trim().replace(/[“”]/g, '"');
  if (/^".*"$/.test(typed)) return [{ typed, choices: [typed] }];
  const words =
    typed
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/(?<=\d)(?=hz|fps|px)/g, ' ')
      .match(/[^\s?!,"]+/g) ?? [];
  const telling = words.filter((word) => !FILLER.has(word));
  return [...new Set(telling.length ? telling : words)]
    .slice(0, MOST_WORDS)
    .map((word) => termFor(word, vocabulary));
}
