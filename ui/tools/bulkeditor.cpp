#include "ui/tools/bulkeditor.h"

#include "core/base/workerpool.h"
#include "ui/tools/bulkreport.h"

namespace patchbay {

BulkEditor::BulkEditor(ServerStore &store, QWidget *view)
    : QObject(view)
    , m_store(store)
    , m_view(view)
{
    connect(&m_store, &ServerStore::bulkEditRequested, this, &BulkEditor::enqueue);
}

void BulkEditor::enqueue(const BulkEdit &edit)
{
    if (edit.operands.isEmpty() || std::ranges::count(m_edits, edit) > 0)
        return;
    m_edits.push_back(edit);
    if (m_edits.size() == 1)
        planNext();
}

void BulkEditor::planNext()
{
    m_statuses.clear();
    for (const QString &server : m_edits.front().operands.keys()) {
        const ServerView *view = m_store.find(server);
        if (!view) {
            emit m_store.failed(unknownServer(server, m_store.names()));
            finish();
            return;
        }
        m_statuses.append(view->status);
    }
    const auto work = [edit = m_edits.front(), statuses = m_statuses]() -> Result<Plans> {
        const Result<BulkPlan> shortest = BulkPlan::make(edit, statuses, RuleStyle::Shortest);
        const Result<BulkPlan> names =
            shortest && shortest->addsPatterns() ? BulkPlan::make(edit, statuses, RuleStyle::Names) : shortest;
        if (!names)
            return names.error();
        return Plans{*shortest, *names};
    };
    searchInPool(this, work, [this](const Result<Plans> &plans) {
        if (plans) {
            decide(*plans);
        } else {
            emit m_store.failed(plans.error());
            finish();
        }
    });
}

void BulkEditor::decide(const Plans &plans)
{
    constexpr qsizetype maxUnseenLines = 50;
    const BulkEdit &edit = m_edits.front();
    const BulkPlan &plan = plans.shortest;
    const bool isLarge = plan.addedLines + plan.removedLines > maxUnseenLines;
    const bool changesUnlistedServer =
        edit.action == BulkAction::EnableOnly && std::ranges::any_of(plan.servers, [&](const BulkPlan::Server &server) {
            return edit.operands[server.name].isEmpty();
        });
    const bool needsExplaining = !edit.showsResult && (plan.addsPatterns() || plan.changesMode());
    if (!isLarge && !changesUnlistedServer && !needsExplaining && !(plan.addsPatterns() && m_store.hasHermes())) {
        apply(plan);
        return;
    }
    auto *preview = new BulkPreviewDialog(plans.shortest, plans.names, m_store.hasHermes(), m_view);
    connect(preview, &QDialog::accepted, this, [this, preview] { apply(preview->chosenPlan()); });
    connect(preview, &QDialog::rejected, this, &BulkEditor::finish);
    preview->open();
}

bool BulkEditor::isOutdated() const
{
    return std::ranges::any_of(m_statuses, [this](const ServerStatus &planned) {
        const ServerView *view = m_store.find(planned.name);
        return !view || view->status.filter != planned.filter || view->status.tools != planned.tools;
    });
}

void BulkEditor::apply(const BulkPlan &plan)
{
    if (isOutdated()) { // Its rules might select other tools by now.
        planNext();
        return;
    }
    m_store.applyPlan(plan);
    finish();
}

void BulkEditor::finish()
{
    m_edits.pop_front();
    if (!m_edits.empty())
        planNext();
}

} // namespace patchbay
