import type { Generated } from 'kysely';
import type { EvidenceSource } from '#rules/skill-level.ts';

export interface SkillLevel {
  id: number;
  level: number;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Numbered from 1 with no gaps. */
    proficiencyLevels: {
      level: number;
      name: string;
      description: Generated<string>;
      /** The same in every row: it is that of the list. */
      version: Generated<number>;
    };
    skills: {
      id: Generated<number>;
      /** The published taxonomy it came from, whose credit must be shown with it. */
      source: string | null;
      externalId: string | null;
      name: string;
      nameKey: string;
      description: string;
      alternativeLabels: string[];
      search: string;
      /** It keeps its history, but is no longer offered, detected or chosen. A merged skill is retired too. */
      retiredAt: Date | null;
      /** Never a skill that was itself merged. */
      mergedInto: number | null;
      version: Generated<number>;
    };
    /** Private to the person. */
    learningGoals: { personId: number; skillId: number; level: number; createdAt: Date };
    /** What a spreadsheet has ever declared for someone, so that the next one does not bring back what they removed. */
    importedPersonSkills: { personId: number; skillId: number };
    /** Triggers add a row for each transaction that changes the taxonomy. One counter would make its writers queue. */
    taxonomyChanges: { subject: 'skills' | 'roles' | 'paths'; madeAt: Date };
    /** Headings to browse by. Nobody holds a category. */
    skillCategories: {
      id: Generated<number>;
      externalId: string | null;
      parentId: number | null;
      name: string;
      version: Generated<number>;
    };
    /** So that no import brings one back. What an import puts in it goes to `intoId`. */
    removedCategories: { externalId: string; intoId: number | null };
    skillCategoryLinks: { skillId: number; categoryId: number };
    /** The hierarchy among skills. It earns no credit in a match. */
    broaderSkills: { skillId: number; broaderId: number };
    /** Each pair is stored both ways round. */
    relatedSkills: { skillId: number; relatedId: number };
    /** Levels are never stored: they follow from these rows and the time. */
    skillEvidence: {
      id: Generated<number>;
      personId: number;
      skillId: number;
      level: number;
      source: EvidenceSource;
      /** What `source` says it is, such as a card, with the name that it had then. */
      originId: number | null;
      originName: string | null;
      confirmedBy: number | null;
      recordedAt: Date;
      expiresAt: Date | null;
    };
  }
}
