import * as contract from '#contract/taxonomy-editing.ts';
import { route } from '#platform/http/route.ts';
import {
  createCategory,
  deleteCategory,
  listManagedCategories,
  updateCategory,
} from './edit-categories.ts';
import { addLevel, removeLevel, updateLevel } from './edit-levels.ts';
import { createSkill, getManagedSkill, setRetired, updateSkill } from './edit-skill.ts';
import { mergeSkill } from './merge-skill.ts';

export const editingRoutes = [
  route(contract.getManagedSkill, getManagedSkill),
  route(contract.createSkill, createSkill),
  route(contract.updateSkill, updateSkill),
  route(contract.mergeSkill, mergeSkill),
  route(contract.retireSkill, (ctx, { id }) => setRetired(ctx, id, true)),
  route(contract.restoreSkill, (ctx, { id }) => setRetired(ctx, id, false)),
  route(contract.listManagedCategories, listManagedCategories),
  route(contract.createCategory, createCategory),
  route(contract.updateCategory, updateCategory),
  route(contract.deleteCategory, deleteCategory),
  route(contract.addLevel, addLevel),
  route(contract.updateLevel, updateLevel),
  route(contract.removeLevel, removeLevel),
];
