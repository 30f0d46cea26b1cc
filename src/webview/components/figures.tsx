/** Small pieces that show facts and figures. */
import type { ComponentChild, ComponentChildren, VNode } from 'preact';

/** Short facts, side by side, that wrap between each other and never within. */
export function Facts({ id, facts }: { readonly id: string; readonly facts: readonly string[] }): VNode {
  return (
    <p id={id} class="facts">
      {facts.map((fact) => (
        <span>{fact}</span>
      ))}
    </p>
  );
}

export type Figure = readonly [name: string, value: string, meaning: string];

export function Figures({ id, figures }: { readonly id: string; readonly figures: readonly Figure[] }): VNode {
  return (
    <p id={id} class="figures">
      {figures.map(([name, value, meaning]) => (
        <span title={meaning}>
          <small>{name}</small> <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

export function Section(props: {
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <section id={props.id}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** The first cell of each row is its heading. */
export function Table({ heads, rows }: { readonly heads: ComponentChild[]; readonly rows: ComponentChild[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...others]) => (
          <tr>
            <th scope="row">{first}</th>
            {others.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A word that explains itself on hover. */
export function Term({ name, meaning }: { readonly name: string; readonly meaning: string }): VNode {
  return <span title={meaning}>{name}</span>;
}

/** A bar that takes a share of its room. The figure beside it says the same. */
export function Bar({ share }: { readonly share: number }): VNode {
  return <span class="bar" style={{ width: `${100 * share}%` }} />;
}
