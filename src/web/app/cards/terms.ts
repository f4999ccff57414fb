import type { ComponentType } from 'react';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { PricingPanel } from '#web/features/billing/PricingPanel.tsx';
import { CertificatePanel } from '#web/features/certificates/CertificatePanel.tsx';
import { GatesPanel } from '#web/features/gates/editor/GatesPanel.tsx';
import { CreditPanel } from '#web/features/records/CreditPanel.tsx';

/** The editor's panels for what it takes to complete any card, and what that earns. Each draws its own `Card`. */
export const termsPanels: Record<string, ComponentType<PartEditorProps>> = {
  gates: GatesPanel,
  certificate: CertificatePanel,
  credit: CreditPanel,
  pricing: PricingPanel,
};
