import { defineDemo, energyBar } from '#/notebook';
import { sceneFromText } from '#/notebook/scene/read-text.ts';
import { sceneWorld } from '#/apps/playground/scene-world.ts';
import { viewOf } from '#/apps/playground/view.ts';
import { ballChart, DURATION, sceneShapes } from './drawing.ts';
import { params } from './params.ts';

export default defineDemo({
  params,
  title: 'Playground',
  description:
    'A scene to build and change. The bar shares out its energy, and the plots follow that energy and the height of the ringed ball.',
  bounds: ({ scene }) => viewOf(sceneFromText(scene)),
  aspect: 1.25,
  duration: DURATION,
  poster: 0.6,
  heavy: true,
  start: (p) => sceneWorld(sceneFromText(p.scene), () => p.ball),
  draw: sceneShapes,
  plots: [
    { bar: (world) => energyBar(world.energy()) },
    { chart: ballChart },
    {
      label: 'energy',
      unit: 'J',
      stacked: true,
      series: [
        { label: 'potential', colour: 'blue', value: (world) => world.energyOnArrival().potential },
        { label: 'kinetic', colour: 'green', value: (world) => world.energyOnArrival().kinetic },
        { label: 'heat', colour: 'red', value: (world) => world.energyOnArrival().heat },
      ],
    },
  ],
});
