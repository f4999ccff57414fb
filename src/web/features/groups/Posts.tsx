import { Button, Card, Checkbox, Group as Row, Stack, Textarea } from '@mantine/core';
import { IconMessage, IconMessageOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { createGroupPost, listGroupPosts, type GroupPost } from '#contract/group-posts.ts';
import type { Group } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { Form } from '#web/ui/Form.tsx';
import { List } from '#web/ui/List.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { Post } from './Post.tsx';

const postsOf = (group: Group) => (posts: GroupPost[]) =>
  posts.map((post) => <Post key={post.id} groupId={group.id} post={post} />);

export function Posts({ group }: { group: Group }) {
  const { t } = useTranslation();
  const list = useList(listGroupPosts, { id: group.id });
  const mayPost = group.actions.includes('post');
  return (
    <Stack>
      {mayPost && <Composer group={group} />}
      <List
        list={list}
        search={t('posts.search')}
        empty={{
          icon: IconMessage,
          title: t('posts.empty'),
          text: t(mayPost ? 'posts.beFirst' : 'posts.emptyText'),
        }}
      >
        {postsOf(group)}
      </List>
    </Stack>
  );
}

export function ManagePosts({ group }: { group: Group }) {
  const { t } = useTranslation();
  const list = useList(listGroupPosts, { id: group.id });
  return (
    <List
      list={list}
      search={t('posts.search')}
      choices={[
        {
          name: 'show',
          label: t('list.show'),
          options: [
            ['', t('posts.all')],
            ...(['waiting', 'published', 'pinned'] as const).map(
              (show) => [show, t(`posts.${show}`)] as const,
            ),
          ],
        },
      ]}
      empty={{ icon: IconMessage, title: t('posts.empty'), text: t('posts.manageText') }}
    >
      {(posts) =>
        posts.map((post) => <Post key={post.id} groupId={group.id} post={post} isManaged />)
      }
    </List>
  );
}

/** Where a notification of a post leads. */
export function OnePost({ group, postId }: { group: Group; postId: number }) {
  const { t } = useTranslation();
  const input = { id: group.id, postId };
  const isValid = listGroupPosts.input.safeParse(input).success;
  const query = useQuery({
    ...queryOf(listGroupPosts, input),
    enabled: isValid,
    initialData: isValid ? undefined : { items: [], total: 0 },
  });
  return (
    <Stack>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            postsOf(group)(items)
          ) : (
            <Empty icon={IconMessageOff} title={t('posts.gone')} />
          )
        }
      </Loaded>
      <Row>
        <Button component={Link} to={paths.group(group)} variant="default">
          {t('posts.seeAll')}
        </Button>
      </Row>
    </Stack>
  );
}

function Composer({ group }: { group: Group }) {
  const { t } = useTranslation();
  const form = useApiForm(createGroupPost, {
    initialValues: { body: '', isAnnouncement: false },
    toInput: (values) => ({ ...values, id: group.id }),
    onSuccess({ publishedAt }) {
      form.fields.setValues({ body: '', isAnnouncement: false });
      if (!publishedAt) confirmDone(t('posts.sentForApproval'));
    },
  });
  const { body, isAnnouncement } = form.fields.values;

  return (
    <Card padding="md">
      <UnsavedChanges isDirty={body.trim() !== ''} />
      <Form
        form={form}
        actions={
          <Row justify="flex-end">
            {group.actions.includes('announce') && (
              <Checkbox
                flex="1 1 14rem"
                label={t('posts.asAnnouncement')}
                description={t('posts.asAnnouncementText', { count: group.membersCount })}
                {...form.fields.getInputProps('isAnnouncement', { type: 'checkbox' })}
              />
            )}
            <Button type="submit" loading={form.isPending}>
              {t(isAnnouncement ? 'posts.announce' : 'posts.post')}
            </Button>
          </Row>
        }
      >
        <Textarea
          aria-label={t('posts.write')}
          placeholder={t('posts.write')}
          autosize
          minRows={2}
          dir="auto"
          {...form.fields.getInputProps('body')}
        />
      </Form>
    </Card>
  );
}
