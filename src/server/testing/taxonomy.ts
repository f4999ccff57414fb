import { vi } from 'vitest';
import { listMySkills } from '#contract/skills.ts';
import * as editing from '#contract/taxonomy-editing.ts';
import { getTaxonomy, startTaxonomyImport } from '#contract/taxonomy.ts';
import { writeXlsx } from '#platform/tabular/write-xlsx.ts';

const idsOf = (items) => items.map(({ id }) => id);

/** Reads and edits the taxonomy by names, as this administrator. */
export function taxonomyOf(admin) {
  async function skill(name: string) {
    const { items } = await admin.call(editing.listManagedSkills, { q: name });
    return admin.call(editing.getManagedSkill, { id: items.find((one) => one.name === name)?.id });
  }
  async function role(title: string) {
    const { items } = await admin.call(editing.listManagedRoles, { q: title });
    return admin.call(editing.getManagedRole, { id: items.find((one) => one.title === title)?.id });
  }
  async function skillForm(name: string, changes = {}) {
    const { categories, broader, related, ...fields } = await skill(name);
    return {
      ...fields,
      categoryIds: idsOf(categories),
      broaderIds: idsOf(broader),
      relatedIds: idsOf(related),
      ...changes,
    };
  }

  return {
    skill,
    role,
    skillForm,
    editSkill: async (name: string, changes) =>
      admin.call(editing.updateSkill, await skillForm(name, changes)),
    editRole: async (title: string, changes) =>
      admin.call(editing.updateJobRole, { ...(await role(title)), ...changes }),

    /** Such as `SQL 3 optional`, with the required ones first. */
    needs: async (title: string) =>
      (await role(title)).skills.map(({ name, level, isRequired }) =>
        [name, level, !isRequired && 'optional'].filter(Boolean).join(' '),
      ),

    /** Takes pairs of a name and its content, and returns the taxonomy once the import has ended. */
    async importFiles(files, options = {}) {
      const fileIds = [];
      for (const [name, content] of files) fileIds.push(await admin.upload(content, name));
      await admin.call(startTaxonomyImport, { fileIds, ...options });
      return vi.waitUntil(
        async () => {
          const taxonomy = await admin.call(getTaxonomy);
          return ['done', 'failed'].includes(taxonomy.latestImport.state) && taxonomy;
        },
        { timeout: 110_000, interval: 50 },
      );
    },
  };
}

/** Such as `SQL 3`, by name. */
export const skillsOf = async (person) =>
  (await person.call(listMySkills, { sort: 'name' })).items.map(
    ({ name, level }) => `${name} ${level}`,
  );

/** From each sheet's text, whose cells are separated by tabs. */
export async function workbookOf(sheets: Record<string, string>) {
  const written = Object.entries(sheets).map(([name, text]) => {
    const [header = [], ...rows] = text.split('\n').map((line) => line.split('\t'));
    return {
      name,
      columns: header.map((column) => ({ name: column, width: 20 })),
      batches: [rows],
    };
  });
  return Buffer.concat(await Array.fromAsync(writeXlsx(written)));
}
