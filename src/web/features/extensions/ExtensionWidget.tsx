import { useSession } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import { RegisteredRemote } from './Remote.tsx';

/** One that has been removed, or that the reader does not get, takes no room. */
export default function ExtensionWidget({ id }: { id: number | undefined }) {
  const extension = useSession().extensions?.items.find((one) => one.id === id);
  if (!extension?.hasWidget) return null;
  return (
    <Section title={extension.title}>
      <RegisteredRemote
        name={extension.name}
        tenant={extension.tenant}
        choose={({ widgetModule }) => widgetModule}
      />
    </Section>
  );
}
