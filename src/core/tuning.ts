/**
 * Every number that was chosen rather than derived, with its reason.
 * "Size" is an island's typical radius, so that worlds of any scale behave alike.
 */

// Time

/** Seconds. Ticks are this times a power of two, so the caller's frame rate never matters. */
export const FRAME = 1 / 60;
/** Seconds. Sums of frame lengths miss a tick's end by round-off, which must not start another. */
export const CLOCK_TOLERANCE = 1e-9;
/** Seconds. A course shorter than this never really began. */
export const INSTANT = 1e-12;

// Touching

/** Bodies touch when their gap is under this share of the sum of their radii. */
export const TOUCHING = 1e-3;
/** A gap or a speed under this share of the radius or the whole speed is round-off. */
export const ROUND_OFF = 1e-9;
/** The same for a speed that was set exactly, and has had only a few sums in which to stray. */
export const FINE_ROUND_OFF = 1e-12;
/** m/s. An approach slower than this is round-off from the last impact. */
export const NO_APPROACH = 1e-12;
/** Radians. A path that grazes a round end at less than this is crossing a seam, not hitting it. */
export const GRAZING_ANGLE = 1e-5;
/** Radii. In an island, an end that stands less than this proud of a face is part of a seam. */
export const SEAM_TOLERANCE = 1e-6;
/** A search for a meeting or a crossing takes a handful of rounds. This ends the rare long one. */
export const MOST_SEARCH_ROUNDS = 200;
/** A search has arrived once the gap is under this share of what counts as round-off. */
export const ARRIVED = 1e-3;
/** Under this product of drag and time, a series is more exact than the closed form. */
export const SERIES_BELOW = 0.01;
/** Radii. The least stride in looking for a sensor's edge. A shorter chord may be missed. */
export const SENSOR_STRIDE = 0.02;

// Coming to rest alone

/** Metres. Hops lower than this are summed as a series instead of being run one by one. */
export const LOWEST_HOP = 1e-10;
/** Drag alone would take millions of hops to get there, so a lively ball stops at this many radii. */
export const LOWEST_HOP_IN_DRAG = 1e-4;
export const LIVELY_RESTITUTION = 0.99;
/** m/s. Drag never quite stops a ball, so it stops at this speed. */
export const DRAG_STOP_SPEED = 1e-6;
/** m/s. A slide or a roll that ends slower than this has stopped, but for round-off. */
export const SLOWEST_ROLL = 1e-9;

// Strain: when a flying ball becomes a stepped one

/** The strain that a ball may gather in one frame. A dead impact adds 1, an elastic one nothing. */
export const STRAIN_LIMIT = 5;
/** A ball that bounces on an island joins it much sooner, since that costs almost nothing. */
export const STRAIN_TO_JOIN = 0.5;
/** An impact that is very slow, or follows the last at once, adds this even if it loses nothing. */
export const RESTING_STRAIN = 0.1;
export const RESTING_SPEED = 1e-3;
/** A lossy impact with a third partner, under gravity, is a sign of a pile forming. */
export const CROWD_STRAIN = 0.7;
/** Every impact adds this, which bounds the work on a ball that rattles in almost no room. */
export const LEAST_STRAIN = 1.5e-5;
/** A moving body adds this instead, since it speeds up a ball that it is crushing without end. */
export const LEAST_STRAIN_FROM_MOVER = 0.02;

// The border between the solvers

/** An island this small is cheap: its ticks are finer, and any knock cuts one short. */
export const SMALL_ISLAND = 10;
/** Sizes in a tick. A faster knock is passed on by exact events, so that no tick has to shorten. */
export const HARD_KNOCK = 1.5;
/** Ticks with nothing to carry before a ball flies again: with no contact near, and with one. */
export const IDLE_TICKS_ALONE = 3;
export const IDLE_TICKS = 12;
/** In a crowd it would soon be back, so a crowd waits this many times as long, and as long to split. */
export const CROWD_PATIENCE = 4;

// The length of a tick

/** The fewest in a tick, and the most unless the pile is tall or wedged. */
export const SUBSTEPS = 4;
export const MOST_SUBSTEPS = 16;
/** Steps. A tick that starts late runs on to the next end but one, since a sliver gives wild forces. */
export const SHORTEST_TICK = 0.24;
/** A new step makes every contact stiffer or softer, so it waits until the one wanted is this far off. */
export const SHORTEN_BELOW = 0.65;
export const LENGTHEN_ABOVE = 1.6;
/**
 * A large island in which little moves takes up to this many steps in one long tick, with fewer
 * substeps in each, so long as no ball would go further than this many sizes.
 */
export const LONGEST_TICK = 4;
export const LONG_SUBSTEPS = 3;
export const LONG_TRAVEL = 0.8;
/** Sizes in the longest tick. A brisker knock or push ends a long tick. */
export const BRISK = 0.4;
/** Seconds for which ticks then stay short. */
export const ALERT_TIME = 0.1;
/** Seconds. Long ticks can keep a wedged pile bobbing. One that gains energy with no knock for this long must be calmed. */
export const RESTLESS_TIME = 3;
/** Seconds of short ticks, in which it has time to fall asleep. */
export const CALMING_TIME = 0.6;
/** The longest substep, in units of √(size / g), the time in which a ball falls its own size. */
export const SUBSTEP_SCALE = 0.042;
/** Sizes in a tick. Contacts keep their normals through a tick, which holds for short moves only. */
export const MOST_TRAVEL = 2.5;
export const MOST_TRAVEL_WHEN_SMALL = 0.5;
/** Sizes in a substep. A faster island takes more of them, which is cheaper than more ticks. */
export const SUBSTEP_TRAVEL = 0.3;
export const MOST_TICKS_A_FRAME = 4096;
/** A small island takes this many ticks where a large one takes one. */
export const SMALL_FINENESS = 2;
/** The mass ratio, and the depth in balls, that plain ticks carry with little overlap. */
export const EASY_MASS_RATIO = 5;
export const EASY_DEPTH = 20;
/** A pile takes more substeps if it is deeper than this or than it is wide. */
export const GREAT_DEPTH = 50;
/** It takes up to this many times as many. More made the ledger no better. */
export const MOST_THOROUGHNESS = 6;
/** A pile can wedge if it is fewer balls wide than the first, and has less friction than the second. */
export const NARROW = 8;
export const SLIPPERY = 0.2;
/** Balls times ticks in a frame that may be spent on carrying more. */
export const SPARE_WORK = 1500;
/** A heavy ball is rare and its overlap is glaring, so it may always have this many ticks. */
export const HEAVY_FINENESS = 4;

// Pairs and contacts, in sizes

/** Islands merge when their balls come this close. Within one, it bounds the pairs of balls that move together. */
export const PAIR_MARGIN = 0.5;
/** They split only when further apart, so that they cannot flicker: by this, and this many seconds' travel. */
export const SPLIT_MARGIN = 0.75;
export const SPLIT_TIME = 0.025;
/** Seconds between looks for a split, each of which costs about half a tick. */
export const SPLIT_INTERVAL = 0.12;
/** Guests are looked for this far off, and no ball may be flung across that margin in a tick. */
export const FIXED_MARGIN = 0.75;
export const MOST_FLING = 0.7;
/** A gap this small is solved however still the balls are. */
export const CONTACT_MARGIN = 0.03;
/** So is one under this share of their travel, since either may be slowed within the tick. */
export const UNFORESEEN_TRAVEL = 0.25;
/** A wide look finds about eighteen equal neighbours. This bounds the pairs of balls heaped on one spot. */
export const MOST_PAIRS = 24;
/** Further places are kept for overlaps, or two balls could sleep inside one another unnoticed. */
export const MORE_OVERLAPS = 8;
/** Each member reaches this share further than the last, so that no two reach equally far. */
export const TIE_BREAK = 1e-12;
/** A ball of this radius is a giant, which the sweep treats apart. */
export const GIANT = 4;
/** The sweep's cells. Each strip costs a search more than each column, so they are tall. */
export const SWEEP_COLUMN = 1.5;
export const SWEEP_STRIP = 3.5;
/** A sparse island gets larger cells, so that it has no more than this many. */
export const SWEEP_CELLS_PER_BALL = 8;

// Soft contacts

/** ω times the substep. Fixed bodies are stiffer, since they carry the whole pile. */
export const STIFFNESS = 1.4;
export const FIXED_STIFFNESS = 2.8;
/**
 * ζ grows with the island's jolt, in sizes a frame. A pile that is being hammered must not
 * spring back with energy already counted as heat, and a calm one should settle without creeping.
 */
export const CALM_DAMPING = 10;
export const DAMPING_PER_JOLT = 500;
export const MOST_DAMPING = 300;
/** Sizes a frame. An island with a greater jolt is relaxed after every substep, not just the last. */
export const CALM_JOLT = 0.05;
/** Radii. No ball sinks further into a fixed body, whatever presses on it. */
export const DEEPEST_SINK = 0.1;
/** In a corner, pushing a ball out of one fixed body pushes it into the next, so it takes rounds. */
export const PUSH_OUT_ROUNDS = 16;
/** A ball that is put in a sharp corner has much further to go. */
export const PLACING_ROUNDS = 64;
/** Radii. A moving body that sinks this far into a ball is crushing it, and gives way instead. */
export const CRUSH_DEPTH = 0.05;
/** A squeeze speeds no ball up to more than this many times the speed of what does it. */
export const MOST_SQUIRT = 10;
/** Energy from the contacts is taken back once it could lift the island by this share of its size. */
export const TOLERATED_LIFT = 1e-4;
/**
 * The forces that stopped a deep pile linger in its warm start, and would lift it past where it
 * should rest. So a tick that lifts it by this many sizes takes this share off them.
 */
export const REBOUND_LIFT = 0.03;
export const REBOUND_RELIEF = 0.2;

// Bounces within an island

/** Two balls bounce if their approach could lift one by this share of its size. */
export const LOWEST_BOUNCE = 0.005;
/** m/s. With no gravity every approach is a bounce, down to this. */
export const SLOWEST_BOUNCE = 1e-6;
/** Each sweep carries a knock at least one ball further. Dead balls pass on less, and get fewer. */
export const BOUNCE_SWEEPS = 4;
/** A light ball under a heavy one must rattle a few times for each time that their masses differ. */
export const SWEEPS_PER_MASS_RATIO = 8;
/** More balls are a crowd. Among fewer, a knock that is left to the soft contacts shows in the ledger, so they get more. */
export const CROWD = 64;
/** So does a crowd with a ball this much heavier than usual. Below that, more made it no better. */
export const GREAT_MASS_RATIO = 30;
/** Contacts times sweeps in a frame, where a light ball rattles under a heavy one or nothing may be lost. */
export const SPARE_SWEEP_WORK = 5e4;

// Easing apart balls that were put inside one another

/** Passes over the pairs in a tick. Each carries a shove about one ball further. */
export const EASE_ROUNDS = 4;
/** Radii in a tick. A longer shove could carry a centre across a thin segment. */
export const LONGEST_SHOVE = 0.4;
/** Sizes. Shoves aim this far past touching, so that easing ends rather than only converging. */
export const EASE_CLEARANCE = 1e-4;
/** Sizes. A pile may leave that much for each of its balls, up to this in all, to its contacts. */
export const MOST_SLACK_LEFT = 0.03;
/** Sizes. Except in a small island, each pair whose centres are this close is shoved in a direction of its own. */
export const ONE_POINT = 0.1;
/** In a pile the upper ball of a pair takes more of the shove, which hurries overlap to the surface. */
export const UPWARD_BIAS = 0.3;
/** Balls are jammed if, between checks, their overlap neither falls by the first share nor spreads by the second. */
export const LEAST_EASING = 0.002;
export const SPREADING = 0.01;
/** Radians. Level balls that seem to be jammed are shoved this far off their line. */
export const TILT = 0.1;
/** That happens by chance too, so it must be so at this many checks in a row. */
export const JAMMED_CHECKS = 3;

// Sleep

/** A ball is still if its speed could lift it by less than this share of its size. */
export const STILL_LIFT = 1e-4;
/** In a big pile something always creeps, unseen, so the share grows with the count, to a limit. */
export const LENIENCE_PER_BALL = 1 / 8;
export const MOST_LENIENCE = 25;
/** Seconds of stillness before sleep. Large balls gather speed more slowly, and wait longer. */
export const SLEEP_DELAY = 0.25;
/** Sideways motion is dying away if it has fallen to this share since the last check. */
export const DYING_AWAY = 0.98;
/** A glide with less than this share of a ball's size to go would not be seen. */
export const LEAST_GLIDE = 0.01;
/** Seconds. Nor would one that goes no further than that in this time. */
export const LONGEST_WATCH = 10;

// The hand

/** Seconds. Calls of `hold` further apart than the longest are separate gestures. */
export const SHORTEST_STROKE = 0.002;
export const LONGEST_STROKE = 0.1;

// The grid and the queues. None of these changes any motion, only its cost.

/** A queue shrinks once it has this many nodes for each thing in it. */
export const MOST_SPARE = 64;
/** So few bodies are quicker in one cell. */
export const FEW_BODIES = 12;
/** Metres. Cells are fitted to no smaller a body, since a peg may have no radius at all. */
export const SMALLEST_EXTENT = 1e-6;
/** A body leaves its cell only this share beyond the edge, so that it cannot dither there. */
export const CELL_SLACK = 1e-3;
/** Going through this many of a level's bodies takes as long as looking in one of its cells. */
export const SCANS_PER_CELL = 3;
/** Cells grow until a body shares its own with this many others, on average. */
export const CELL_MATES = 0.4;
/** Bodies within this factor in size share a level, unless there is a wide gap between them. */
export const SIZE_CLASS = 4;
/** The cells are fitted again after this many looks for each body. A fit costs as much as some more bodies, however few there are. */
export const LOOKS_BETWEEN_FITS = 100;
export const FIT_OVERHEAD = 100;
/** A lone ball that crosses more cells than this in a frame moves up to larger ones. */
export const MOST_CELLS_A_FRAME = 4;
/** It moves up this many levels at once, since each level in use costs every search a little. */
export const LEVELS_AT_ONCE = 2;
/** A ball coasts once it has hit nothing for this many seconds, and then moves up much sooner. */
export const LONG_FLIGHT = 2;
export const MOST_CELLS_WHEN_COASTING = 1 / 16;
