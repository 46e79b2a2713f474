/** Where the energy went, bounce by bounce. */
import type { Findings } from './result.ts';

interface BounceEnergy {
  arriving: number;
  leaving: number;
  /** Made in this impact. */
  heat: number;
  /** Made by the air in the flight before it. */
  airHeat: number;
  /** What the ball had at the first impact of this drop, and all the heat made since. */
  start: number;
  heatSoFar: number;
}

/** In joules, given a mass in kilograms. Without true speeds, the fastest bounce arrives with 100. */
export function energiesOf({ bounces, hasSpeeds, air }: Findings, mass?: number) {
  const unit = !hasSpeeds ? '%' : mass ? 'J' : 'J/kg';
  const energyAt = (speed: number) =>
    hasSpeeds ? ((mass ?? 1) * speed ** 2) / 2 : speed ** 2 / 100;
  const energies: BounceEnergy[] = [];
  for (const { speed, restitution, follows } of bounces) {
    const last = follows ? energies.at(-1) : undefined;
    const [arriving, leaving] = [energyAt(speed), energyAt(speed * restitution.value)];
    const heat = arriving * (1 - restitution.value ** 2);
    const airHeat = last && air?.isFitted ? last.leaving - arriving : 0;
    const heatSoFar = (last?.heatSoFar ?? 0) + airHeat + heat;
    energies.push({ arriving, leaving, heat, airHeat, start: last?.start ?? arriving, heatSoFar });
  }
  return { unit, energies };
}
