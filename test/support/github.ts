// Enough of GitHub Actions to run the steps of a workflow on local repositories.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { WITHOUT_GIT_SETTINGS } from './system';

export const ENVIRONMENT = {
  ...process.env,
  ...WITHOUT_GIT_SETTINGS,
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export function git(folder, ...parameters) {
  const { status, stdout, stderr } = spawnSync('git', parameters, { cwd: folder, encoding: 'utf8', env: ENVIRONMENT });
  if (status !== 0) throw new Error(`git ${parameters.join(' ')}: ${stderr}`);
  return stdout.trim();
}

/** The workflow's expressions are also JavaScript. */
export function evaluate(expression, context) {
  const format = (text, value) => text.replace('{0}', value);
  // oxlint-disable-next-line no-new-func
  return new Function('format', ...Object.keys(context), `return ${expression}`)(format, ...Object.values(context));
}

/** A repository as GitHub holds it, with the default branch `main`. */
export class Hub {
  constructor(folder) {
    this.folder = folder;
    this.repository = path.join(folder, 'club');
    git(folder, 'init', '--quiet', '--bare', '--initial-branch=main', 'club');
  }

  /** From a fork, as GitHub runs it: on a merge of the branch, without secrets. */
  pullRequest(clone) {
    git(clone, 'push', '--quiet', '--force', this.repository, 'HEAD:refs/pull/1/head');
    const [base, head] = git(this.repository, 'rev-parse', 'main', 'refs/pull/1/head').split('\n');
    const tree = git(this.repository, 'merge-tree', '--write-tree', base, head);
    const merge = git(this.repository, 'commit-tree', tree, '-p', base, '-p', head, '-m', 'Merge');
    git(this.repository, 'update-ref', 'refs/pull/1/merge', merge);
    const event = { pull_request: { head: { sha: head } } };
    return this.run({ event_name: 'pull_request', ref: 'refs/pull/1/merge', base_ref: 'main', event }, {});
  }

  push(clone, secrets = {}, branch = 'main') {
    git(clone, 'push', '--quiet', this.repository, `HEAD:refs/heads/${branch}`);
    return this.run({ event_name: 'push', ref: `refs/heads/${branch}`, event: {} }, secrets);
  }

  /** Gives each job that ran, with its status, its log and its summary. */
  run(trigger, secrets) {
    const github = { ...trigger, token: 'token', event: { ...trigger.event, repository: { default_branch: 'main' } } };
    const workflow = parse(git(this.repository, 'show', `${github.ref}:.github/workflows/hexpuzzle.yml`));
    const artifacts = fs.mkdtempSync(path.join(this.folder, 'artifacts-'));
    const results = {};
    for (const [name, job] of Object.entries(workflow.jobs)) {
      if (job.needs ? results[job.needs]?.status !== 0 : !evaluate(job.if, { github })) continue;
      results[name] = this.runJob(job, workflow.env, { github, secrets }, artifacts);
    }
    return results;
  }

  runJob({ steps }, shared, { github, secrets }, artifacts) {
    const workspace = fs.mkdtempSync(path.join(this.folder, 'workspace-'));
    const temp = fs.mkdtempSync(path.join(this.folder, 'temp-'));
    const summary = path.join(temp, 'summary');
    fs.writeFileSync(summary, '');
    const filled = (text) =>
      String(text).replace(/\$\{\{(.*?)}}/g, (_, code) => evaluate(code, { github, secrets, runner: { temp } }) ?? '');
    const allFilled = (entries = {}) => Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, filled(value)]));
    const env = {
      ...ENVIRONMENT,
      ...shared,
      GITHUB_SERVER_URL: pathToFileURL(this.folder).href,
      GITHUB_REPOSITORY: 'club',
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: temp,
    };
    const actions = {
      'actions/checkout': ({ ref = github.ref, 'fetch-depth': depth = '1' }, target) => {
        git(workspace, 'init', '--quiet', target);
        git(target, 'fetch', '--quiet', ...(depth === '0' ? [] : [`--depth=${depth}`]), pathToFileURL(this.repository).href, ref);
        git(target, 'checkout', '--quiet', 'FETCH_HEAD');
      },
      'actions/upload-artifact': ({ name }, target) => fs.cpSync(target, path.join(artifacts, name), { recursive: true }),
      'actions/download-artifact': ({ name }, target) => fs.cpSync(path.join(artifacts, name), target, { recursive: true }),
    };

    let log = '';
    let status = 0;
    for (const step of steps) {
      const inputs = allFilled(step.with);
      if (step.uses) actions[step.uses.split('@')[0]](inputs, path.resolve(workspace, inputs.path ?? '.'));
      if (!step.run) continue;
      const options = { cwd: workspace, encoding: 'utf8', env: { ...env, ...allFilled(step.env) } };
      const ran = spawnSync('bash', ['-eo', 'pipefail', '-c', filled(step.run)], options);
      log += ran.stdout + ran.stderr;
      status = ran.status;
      if (status !== 0) break;
    }
    return { status, log, summary: fs.readFileSync(summary, 'utf8') };
  }
}
