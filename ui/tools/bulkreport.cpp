#include "ui/tools/bulkreport.h"

#include "models/common/format.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QPainter>

namespace patchbay {
namespace {

QString describeLaterTools(const BulkPlan &plan)
{
    QStringList sentences;
    for (const BulkPlan::Server &server : plan.servers) {
        const bool hasPatterns = !std::ranges::all_of(server.after.activeRules(), namesOneTool);
        if (server.after.include)
            sentences.append(hasPatterns ? BulkResultBar::tr("Tools added later are enabled only if a pattern matches.")
                                         : BulkResultBar::tr("Tools added later stay disabled."));
        else
            sentences.append(hasPatterns ? BulkResultBar::tr("Tools added later are enabled unless a pattern matches.")
                                         : BulkResultBar::tr("Tools added later are enabled."));
    }
    sentences.removeDuplicates();
    return sentences.size() == 1
               ? sentences.first()
               : BulkResultBar::tr(
                     "A tool added later is enabled if its server’s allowlist matches it, or its blocklist does not.");
}

QString describeRules(const BulkPlan &plan)
{
    constexpr qsizetype maxQuoted = 3;
    if (plan.servers.size() > 1)
        return BulkResultBar::tr("Changed the rules of %Ln server(s).", nullptr, int(plan.servers.size()));
    const ToolFilter &filter = plan.servers.first().after;
    const QStringList &rules = filter.activeRules();
    if (rules.isEmpty())
        return filter.include ? BulkResultBar::tr("The allowlist is empty.")
                              : BulkResultBar::tr("The blocklist is empty.");
    QStringList quoted = plan.servers.first().newPatterns + rules;
    quoted.removeDuplicates();
    const QString list = Format::shortList(quoted, maxQuoted);
    return (filter.include ? BulkResultBar::tr("Allowlist: %1.") : BulkResultBar::tr("Blocklist: %1.")).arg(list);
}

} // namespace

BulkPreviewDialog::BulkPreviewDialog(BulkPlan shortest, BulkPlan names, bool hasHermes, QWidget *parent)
    : Dialog("bulkPreview", tr("Review the new rules"), parent)
    , m_shortest(std::move(shortest))
    , m_names(std::move(names))
    , m_usesNames(hasHermes)
    , m_lines(mutedLabel())
    , m_diff(diffView("bulkDiff", tr("Rules that change")))
    , m_laterTools(paragraph(plainLabel()))
    , m_hermes(new ToneLabel(Tone::Attention, fonts::body()))
{
    auto *style = new SegmentedControl("ruleStyle", tr("Kind of rules"), {tr("Patterns"), tr("Exact names")});
    QPushButton *save = pushButton("applyBulk", tr("Save rules"));
    const ExposureTotals &before = m_shortest.before;
    const ExposureTotals &after = m_shortest.after;
    m_diff->setFixedHeight(6 * metrics::controlHeight());
    m_diff->setLineWrapMode(QPlainTextEdit::NoWrap);
    layOut(tr("Enabled tools: %1 → %2. Tokens: about %3 → %4.")
               .arg(Format::number(before.ownExposed), Format::number(after.ownExposed), Format::tokens(before.tokens),
                    Format::tokens(after.tokens)),
           {row({style, m_lines, Stretch()}, space::medium), m_diff, m_laterTools, m_hermes}, save);
    style->setCurrent(m_usesNames ? 1 : 0);
    style->setVisible(m_shortest.addsPatterns());
    if (hasHermes && m_shortest.addsPatterns())
        m_hermes->setMessage(tr(
            "Hermes 0.19 does not understand patterns. It gets no tool from a pattern on an allowlist, and still gets the tools that a pattern blocks. Exact names work in every version."));
    connect(style, &SegmentedControl::chosen, this, [this](int index) {
        m_usesNames = index == 1;
        showPlan();
    });
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
    showPlan();
    save->setFocus();
}

void BulkPreviewDialog::showPlan()
{
    constexpr qsizetype maxShownLines = 4000;
    const BulkPlan &plan = chosenPlan();
    QStringList lines = plan.diff.mid(0, maxShownLines);
    if (plan.diff.size() > maxShownLines)
        lines.append(tr("…and %Ln more line(s)", nullptr, int(plan.diff.size() - maxShownLines)));
    m_diff->setPlainText(lines.join(u'\n'));
    m_lines->setText(tr("Lines of config.yaml: %L1 added, %L2 removed").arg(plan.addedLines).arg(plan.removedLines));
    m_laterTools->setText(describeLaterTools(plan));
}

BulkResultBar::BulkResultBar(ServerStore &store)
    : m_store(store)
    , m_text(new ToneLabel(Tone::Busy, fonts::secondary()))
    , m_useNames(new LinkButton("bulkUseNames", tr("Use exact names")))
    , m_undo(new LinkButton("bulkUndo", tr("Undo")))
{
    setObjectName("bulkResult");
    auto *dismiss = new LinkButton("bulkDismiss", tr("Close"));
    m_useNames->setToolTip(tr("Replaces the new patterns with the names of the tools that they match now."));
    setLayout(row({Wide{m_text}, m_useNames, m_undo, dismiss}, space::control,
                  {space::page, space::tiny, space::section, space::tiny}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
    connect(m_useNames, &QPushButton::clicked, this, &BulkResultBar::useNames);
    connect(m_undo, &QPushButton::clicked, this, [this] {
        hide();
        m_store.undo();
    });
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&store, &ServerStore::planApplied, this, &BulkResultBar::showResult);
    connect(&store, &ServerStore::edited, this, &QWidget::hide);
    connect(&store.host(), &Host::configChanged, this, &BulkResultBar::hideIfOutdated);
    connect(&store, &ServerStore::serverChanged, this, &BulkResultBar::hideIfOutdated);
}

void BulkResultBar::showResult(const BulkPlan &plan)
{
    if (!parentWidget()->isVisible())
        return;
    m_plan = plan;
    m_undoable = m_store.host().config().undoable;
    const QString totals = tr("%1.").arg(Format::exposure(plan.after));
    m_text->setMessage(plan.servers.isEmpty()
                           ? tr("Nothing to change: the rules already select these tools.")
                           : QStringList{totals, describeRules(plan), describeLaterTools(plan)}.join(u' '));
    setAccessibleName(m_text->text());
    m_useNames->setVisible(plan.addsPatterns());
    m_undo->setVisible(!plan.servers.isEmpty());
    show();
}

/// Undo takes back the last edit, so it must not be offered once that is another one.
void BulkResultBar::hideIfOutdated()
{
    const auto isAsWritten = [this](const BulkPlan::Server &server) {
        const ServerView *view = m_store.find(server.name);
        return view && view->status.filter == server.after;
    };
    if (!isHidden()
        && (m_store.host().config().undoable != m_undoable || !std::ranges::all_of(m_plan.servers, isAsWritten)))
        hide();
}

void BulkResultBar::useNames()
{
    BulkEdit edit{BulkAction::ReplacePatterns};
    for (const BulkPlan::Server &server : std::as_const(m_plan.servers)) {
        if (!server.newPatterns.isEmpty())
            edit.operands.insert(server.name, server.newPatterns);
    }
    m_store.editTools(edit);
}

void BulkResultBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Colors::of(palette())[Tone::Busy].fill);
}

} // namespace patchbay
