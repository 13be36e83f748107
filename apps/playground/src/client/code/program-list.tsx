import { MISTAKE_PROGRAMS, PROGRAM_NAMES, type ProgramName, WORKING_PROGRAMS } from '../../shared/code.js';
import { Select } from '../components/fields.js';
import { place } from '../state/store.js';
import { openProgram } from './draft.js';

const MISTAKES = Object.values(MISTAKE_PROGRAMS);

const TITLES: Record<Exclude<ProgramName, `${string}.fixed`>, string> = {
  whirlpool: 'Whirlpool',
  staircase: 'Weights in 256ths',
  rotate: 'Turn a picture',
  heat: 'Heat on a plate',
  'reference-by-name': 'A reference looked up by name',
  'reference-without-code': 'A copy of a reference',
  'filtered-counts': 'A linear filter on counts',
  'bind-host-memory': 'Bound to host memory',
  'filtered-bytes': 'Filtering bytes as bytes',
  own: 'Your program',
};

function titleOf(name: ProgramName): string {
  const stem = name.replace('.fixed', '') as keyof typeof TITLES;
  if (!MISTAKES.some((mistake) => mistake === stem)) return TITLES[stem];
  return `${TITLES[stem]}: ${stem === name ? 'broken' : 'fixed'}`;
}

function Entry({ name, text }: { name: ProgramName; text: string }) {
  return (
    <button
      type="button"
      aria-label={titleOf(name)}
      aria-current={name === place.value.program}
      onClick={() => openProgram(name)}
    >
      {text}
    </button>
  );
}

/** The programs that are one click away. */
export function ProgramList() {
  return (
    <nav class="programs" aria-label="Programs">
      <h2>Programs</h2>
      {WORKING_PROGRAMS.map((name) => (
        <Entry key={name} name={name} text={TITLES[name]} />
      ))}
      <h2>Classic mistakes</h2>
      {MISTAKES.map((name) => (
        <div key={name} class="pair">
          <span>{TITLES[name]}</span>
          <Entry name={name} text="Broken" />
          <Entry name={`${name}.fixed`} text="Fixed" />
        </div>
      ))}
    </nav>
  );
}

/** The same programs as a menu, for narrow screens. */
export function ProgramMenu() {
  const { program } = place.value;
  const options = PROGRAM_NAMES.filter((name) => name !== 'own' || name === program);
  return <Select label="Program" value={program} options={options} name={titleOf} onChange={openProgram} />;
}
